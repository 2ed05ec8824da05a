<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>{{package}}</groupId>
  <artifactId>{{id}}</artifactId>
  <version>1.0.0</version>
  <description>A fairy shogi rule for Banjo.</description>

  <properties>
    <!-- Banjo shows this before it installs the plugin. -->
    <author></author>

    <!-- The installed Banjo. On another machine, change these or pass them with -D. -->
    <banjo.lib>{{libraries}}</banjo.lib>
    <banjo.command>{{launcher}}</banjo.command>

    <maven.compiler.release>25</maven.compiler.release>
    <!-- PF4J's processor lists the @Extension classes. Without it, the plugin offers nothing. -->
    <maven.compiler.proc>full</maven.compiler.proc>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <!-- Banjo provides these three, so they stay out of the jar. -->
    <dependency>
      <groupId>banjo</groupId>
      <artifactId>banjo-api</artifactId>
      <version>{{api}}</version>
      <scope>system</scope>
      <systemPath>${banjo.lib}/banjo-api.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.pf4j</groupId>
      <artifactId>pf4j</artifactId>
      <version>installed</version>
      <scope>system</scope>
      <systemPath>${banjo.lib}/pf4j.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>installed</version>
      <scope>system</scope>
      <systemPath>${banjo.lib}/jspecify.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.7.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>${project.artifactId}</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Provider>${author}</Plugin-Provider>
              <Plugin-Description>${project.description}</Plugin-Description>
              <Plugin-Requires>&gt;={{api}} &amp; &lt;{{nextApi}}</Plugin-Requires>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.7.0</version>
        <configuration>
          <systemPropertyVariables>
            <banjo.command>${banjo.command}</banjo.command>
            <plugin.jar>${project.build.directory}/${project.build.finalName}.jar</plugin.jar>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
