@echo off
rem Starts Banjo. BANJO_OPTS adds options for the JVM, and JAVA_HOME chooses it.
setlocal
set "lib=%~dp0..\lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%lib%\jvm.options" %BANJO_OPTS% -jar "%lib%\banjo.jar" %*
