/** Starts and stops things: processes, the database, network paths, CPU placement and quotas. */
@NullMarked
package dev.bottlenose.rig;

import org.jspecify.annotations.NullMarked;
