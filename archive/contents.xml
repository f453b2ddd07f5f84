<?xml version="1.0" encoding="UTF-8"?>
<!-- Files keep the places that they have in a checkout, so the harness finds them the same way in both. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>all</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>bottlenose</include>
        <include>.mvn/find-jdk.sh</include>
        <include>LICENSE</include>
        <include>*.md</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>domain/src/main/resources/db/*</include>
        <include>quarkus-app/target/quarkus-app/**</include>
        <include>spring-app/target/spring-app/**</include>
        <include>*-app/target/built.properties</include>
        <include>*-app/target/knative-service.yaml</include>
        <include>gatling/target/classes/**</include>
        <include>gatling/target/classpath.txt</include>
        <include>gatling/target/lib/*</include>
        <include>harness/target/bottlenose.jar</include>
        <include>harness/target/lib/*</include>
        <include>microbench/target/benchmarks.jar</include>
      </includes>
      <excludes>
        <exclude>examples/*/target/**</exclude>
        <exclude>**/bottlenose-results/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
