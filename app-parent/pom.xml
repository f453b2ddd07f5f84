<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bottlenose</groupId>
    <artifactId>bottlenose-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>app-parent</artifactId>
  <packaging>pom</packaging>
  <description>How both apps are built in variants. docs/apps.md lists the switches.</description>

  <properties>
    <!-- Each switch adds a folder to the build's path and a word to the app's name. -->
    <dir.threads/>
    <dir.lean/>
    <dir.telemetry/>
    <dir.runtime/>
    <name.threads/>
    <name.runtime/>
    <variant.dir>target/${dir.threads}${dir.lean}${dir.telemetry}${dir.runtime}</variant.dir>
    <variant.name>${framework}${name.threads}${name.runtime}</variant.name>
    <image>dev.local/${variant.name}</image>
    <!-- The framework's own profiles, which choose among its properties files. -->
    <profile.database>,database</profile.database>
    <profile.telemetry/>
    <variant.profiles>prod${profile.database}${profile.telemetry}</variant.profiles>
    <!-- The packages that are left out. -->
    <without.threads>reactive</without.threads>
    <without.database>none</without.database>
    <without.telemetry>telemetry</without.telemetry>
    <virtual>false</virtual>
    <!-- With -Pnative: do all that comes before the image, which needs no toolchain. -->
    <skipNativeBuild>false</skipNativeBuild>
  </properties>
  <build>
    <directory>${project.basedir}/${variant.dir}</directory>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <configuration>
            <excludes>
              <exclude>**/${without.threads}/**</exclude>
              <exclude>**/${without.database}/**</exclude>
              <exclude>**/${without.telemetry}/**</exclude>
            </excludes>
          </configuration>
        </plugin>
        <plugin>
          <!-- Each app lists this plugin last, so that the record covers its whole build. -->
          <artifactId>maven-antrun-plugin</artifactId>
          <version>3.2.0</version>
          <executions>
            <execution>
              <id>begin-record</id>
              <phase>initialize</phase>
              <goals>
                <goal>run</goal>
              </goals>
              <configuration>
                <target>
                  <tstamp>
                    <format property="build.began" pattern="yyyy-MM-dd'T'HH:mm:ss.SSS'Z'" timezone="UTC"/>
                  </tstamp>
                  <echo file="${project.build.directory}/antrun/began" message="${build.began}"/>
                </target>
              </configuration>
            </execution>
            <execution>
              <id>end-record</id>
              <phase>package</phase>
              <goals>
                <goal>run</goal>
              </goals>
              <configuration>
                <skip>${skipNativeBuild}</skip>
                <target xmlns:unless="ant:unless">
                  <tstamp>
                    <format property="build.ended" pattern="yyyy-MM-dd'T'HH:mm:ss.SSS'Z'" timezone="UTC"/>
                  </tstamp>
                  <loadfile property="build.began" srcFile="${project.build.directory}/antrun/began"/>
                  <loadfile property="toolchain" srcFile="${project.build.directory}/antrun/toolchain" quiet="true"/>
                  <property name="toolchain" value=""/>
                  <propertyfile file="${project.build.directory}/built.properties" unless:true="${unchanged}">
                    <entry key="began" value="${build.began}"/>
                    <entry key="ended" value="${build.ended}"/>
                    <entry key="toolchain" value="${toolchain}"/>
                  </propertyfile>
                  <touch file="${project.build.directory}/built.properties"/>
                  <copy file="../domain/src/main/knative-service.yaml" todir="${project.build.directory}" overwrite="true">
                    <filterset>
                      <filter token="name" value="${variant.name}"/>
                      <filter token="image" value="${image}"/>
                    </filterset>
                  </copy>
                </target>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
  <profiles>
    <profile>
      <id>virtual</id>
      <activation>
        <property>
          <name>threads</name>
          <value>virtual</value>
        </property>
      </activation>
      <properties>
        <dir.threads>virtual/</dir.threads>
        <name.threads>-virtual</name.threads>
        <virtual>true</virtual>
      </properties>
    </profile>
    <profile>
      <id>reactive</id>
      <activation>
        <property>
          <name>threads</name>
          <value>reactive</value>
        </property>
      </activation>
      <properties>
        <dir.threads>reactive/</dir.threads>
        <name.threads>-reactive</name.threads>
        <without.threads>blocking</without.threads>
      </properties>
    </profile>
    <profile>
      <id>lean</id>
      <activation>
        <property>
          <name>lean</name>
        </property>
      </activation>
      <properties>
        <dir.lean>lean/</dir.lean>
        <profile.database/>
        <without.database>database</without.database>
      </properties>
    </profile>
    <profile>
      <id>metrics</id>
      <activation>
        <property>
          <name>telemetry</name>
          <value>metrics</value>
        </property>
      </activation>
      <properties>
        <dir.telemetry>metrics/</dir.telemetry>
        <profile.telemetry>,metrics</profile.telemetry>
        <without.telemetry>none</without.telemetry>
      </properties>
    </profile>
    <profile>
      <id>tracing</id>
      <activation>
        <property>
          <name>telemetry</name>
          <value>tracing</value>
        </property>
      </activation>
      <properties>
        <dir.telemetry>tracing/</dir.telemetry>
        <profile.telemetry>,metrics,tracing</profile.telemetry>
        <without.telemetry>none</without.telemetry>
      </properties>
    </profile>
    <profile>
      <id>aot</id>
      <properties>
        <dir.runtime>aot/</dir.runtime>
        <name.runtime>-aot</name.runtime>
      </properties>
    </profile>
    <profile>
      <id>native</id>
      <properties>
        <dir.runtime>native/</dir.runtime>
        <name.runtime>-native</name.runtime>
      </properties>
      <build>
        <pluginManagement>
          <plugins>
            <plugin>
              <artifactId>maven-antrun-plugin</artifactId>
              <executions>
                <execution>
                  <id>find-toolchain</id>
                  <phase>validate</phase>
                  <goals>
                    <goal>run</goal>
                  </goals>
                  <configuration>
                    <skip>${skipNativeBuild}</skip>
                    <target>
                      <property environment="system"/>
                      <property name="toolchains" value="${system.GRAALVM_HOME}/bin:${java.home}/bin:${system.PATH}"/>
                      <fail message="No native-image was found: install GraalVM or Mandrel for JDK 25, and set GRAALVM_HOME to it.">
                        <condition>
                          <not>
                            <or>
                              <available file="native-image" filepath="${toolchains}"/>
                              <available file="native-image.cmd" filepath="${toolchains}"/>
                            </or>
                          </not>
                        </condition>
                      </fail>
                      <exec executable="native-image" searchpath="true" resolveexecutable="true" output="${project.build.directory}/antrun/toolchain" osfamily="unix">
                        <env key="PATH" path="${toolchains}"/>
                        <arg value="--version"/>
                      </exec>
                    </target>
                  </configuration>
                </execution>
              </executions>
            </plugin>
          </plugins>
        </pluginManagement>
      </build>
    </profile>
  </profiles>
</project>
