package dev.bottlenose.microbench.jmh;

import java.lang.reflect.Field;

/**
 * Reaches a pool's private queue, to replace it with a subclass that counts. Neither pool tells when a woken thread
 * loses its connection and waits again, and the JVM counts parks for platform threads only.
 */
record PrivateField(Object owner, String name) {
    PrivateField then(String next) {
        try {
            return new PrivateField(field().get(owner), next);
        } catch (ReflectiveOperationException e) {
            throw changed(e);
        }
    }

    /** Replaces the value with one of a direct subclass, so that the pool keeps the algorithm it had. */
    void replaceWith(Object subclassed) {
        try {
            Field field = field();
            if (field.get(owner).getClass() != subclassed.getClass().getSuperclass()) {
                throw new NoSuchFieldException(
                        name + " holds a " + field.get(owner).getClass());
            }
            field.set(owner, subclassed);
        } catch (ReflectiveOperationException e) {
            throw changed(e);
        }
    }

    private Field field() throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private IllegalStateException changed(ReflectiveOperationException cause) {
        return new IllegalStateException(
                "cannot count wake-ups in this version of " + owner.getClass().getName(), cause);
    }
}
