<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>banjo</groupId>
    <artifactId>banjo</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>banjo-plugins</artifactId>
  <name>Banjo plugins</name>
  <description>What every plugin jar shares: its manifest, and the libraries that the app provides.</description>
  <packaging>pom</packaging>

  <modules>
    <module>alkkagi</module>
    <module>fairy-tsume</module>
    <module>fairy-rules</module>
    <module>community-rules</module>
    <module>janggi-alkkagi</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>banjo</groupId>
      <artifactId>banjo-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <configuration>
            <archive>
              <addMavenDescriptor>false</addMavenDescriptor>
              <manifestEntries>
                <Plugin-Id>${project.artifactId}</Plugin-Id>
                <Plugin-Version>${project.version}</Plugin-Version>
                <Plugin-Provider>The Banjo project</Plugin-Provider>
                <Plugin-Description>${project.description}</Plugin-Description>
                <Plugin-Requires>&gt;=1.1.0 &amp; &lt;2.0.0</Plugin-Requires>
              </manifestEntries>
            </archive>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
