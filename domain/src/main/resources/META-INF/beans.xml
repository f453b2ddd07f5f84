<!-- Marks this jar for Quarkus to index, so that it finds and enhances the entities. -->
<beans xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0" bean-discovery-mode="annotated"/>
