/** A small service whose faults are set on its command line. It knows nothing of the harness. */
@NullMarked
package dev.bottlenose.planted.service;

import org.jspecify.annotations.NullMarked;
