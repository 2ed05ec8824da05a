@echo off
rem Starts Banjo. BANJO_OPTS adds options for the JVM, and JAVA_HOME chooses it.
setlocal
set "lib=%~dp0..\lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "kind=command"
if "%~1"=="" set "kind=window"
if exist "%~1" set "kind=window"
set "window="
if %kind%==window set window="@%lib%\window.options"
set "cache="
if exist "%lib%\cache.stamp" set cache="-XX:AOTCache=%lib%\%kind%.aot"
"%java%" "@%lib%\jvm.options" %window% %cache% %BANJO_OPTS% -jar "%lib%\banjo.jar" %*
