<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.terrarium</groupId>
    <artifactId>terrarium</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>terrarium-save</artifactId>
  <description>Save, scene and replay files.</description>

  <dependencies>
    <dependency>
      <groupId>dev.terrarium</groupId>
      <artifactId>terrarium-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-cbor</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
  </dependencies>
</project>
