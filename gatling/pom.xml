<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bottlenose</groupId>
    <artifactId>bottlenose-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>gatling</artifactId>

  <!--
    The harness runs this module, in its tests and in the main job, so this one is built first and cannot depend on it.
    It compiles its own copy of the few harness sources that define workloads and count traffic.
  -->
  <properties>
    <harness.main>${project.basedir}/../harness/src/main</harness.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.gatling.highcharts</groupId>
      <artifactId>gatling-charts-highcharts</artifactId>
      <version>3.15.1</version>
      <exclusions>
        <exclusion>
          <groupId>io.gatling</groupId>
          <artifactId>gatling-recorder</artifactId>
        </exclusion>
      </exclusions>
    </dependency>

    <!-- for the harness's sources -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.23</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.8.0-jre</version>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
      <version>${hdrhistogram.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${harness.main}/resources</directory>
        <includes>
          <include>dev/bottlenose/scenario/workloads.yaml</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.sourceDirectory}</root>
                <root>${harness.main}/java</root>
              </compileSourceRoots>
              <includes>
                <include>dev/bottlenose/gatling/*.java</include>
                <include>dev/bottlenose/evidence/*.java</include>
                <include>dev/bottlenose/scenario/*.java</include>
                <include>%regex[dev/bottlenose/load/(Generator|Load|Origin|Script|Step|Stretch|Tally|Template|Timetable|Uniques)\.java]</include>
              </includes>
              <implicit>class</implicit>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>copy-dependencies</goal>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <!-- Relative names, so that the module also runs from the archive. -->
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <prefix>lib</prefix>
              <outputFile>${project.build.directory}/classpath.txt</outputFile>
              <outputEncoding>UTF-8</outputEncoding>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>io.gatling</groupId>
        <artifactId>gatling-maven-plugin</artifactId>
        <version>4.21.12</version>
        <configuration>
          <simulationClass>dev.bottlenose.gatling.WorkloadSimulation</simulationClass>
          <jvmArgs>
            <jvmArg>--add-opens=java.base/java.lang=ALL-UNNAMED</jvmArg>
            <jvmArg>--enable-native-access=ALL-UNNAMED</jvmArg>
            <jvmArg>--sun-misc-unsafe-memory-access=allow</jvmArg>
            <!-- Gatling's version check would otherwise leave a note in the user's home. -->
            <jvmArg>-Djava.util.prefs.userRoot=${project.build.directory}</jvmArg>
          </jvmArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
