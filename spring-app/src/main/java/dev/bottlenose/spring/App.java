package dev.bottlenose.spring;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.ImportRuntimeHints;

@SpringBootApplication(proxyBeanMethods = false)
@ImportRuntimeHints(NativeHints.class)
public class App {
    public static void main(String[] args) {
        SpringApplication.run(App.class, args);
    }
}
