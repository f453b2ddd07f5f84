package dev.bottlenose.report;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;

/**
 * Makes Jackson honour JSpecify, so that a damaged file is refused as it is read. An absent list or map is empty, which
 * lets a later release add one and still open earlier files.
 */
final class NullChecks extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1;

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
        if (member instanceof AnnotatedParameter parameter
                && parameter.getMember() instanceof Constructor<?> constructor
                && !constructor.getAnnotatedParameterTypes()[parameter.getIndex()].isAnnotationPresent(
                        Nullable.class)) {
            return JsonSetter.Value.construct(
                    parameter.getType().isContainerType() ? Nulls.AS_EMPTY : Nulls.FAIL, Nulls.FAIL);
        }
        return super.findSetterInfo(config, member);
    }
}
