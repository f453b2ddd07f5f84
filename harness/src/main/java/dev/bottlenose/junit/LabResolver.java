package dev.bottlenose.junit;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

final class LabResolver extends TypeBasedParameterResolver<Lab> {
    @Override
    public Lab resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return new Lab(
                context.getTestMethod().map(java.lang.reflect.Method::getName).orElse("run"));
    }
}
