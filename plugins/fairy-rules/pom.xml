<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>banjo</groupId>
    <artifactId>banjo-plugins</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>fairy-rules</artifactId>
  <name>Fairy rules</name>
  <description>The catalogue of fairy rules, with a lesson for each.</description>

  <dependencies>
    <dependency>
      <groupId>banjo</groupId>
      <artifactId>fairy-tsume</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>banjo</groupId>
      <artifactId>fairy-tsume</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
