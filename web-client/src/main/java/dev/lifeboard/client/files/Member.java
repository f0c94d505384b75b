package dev.lifeboard.client.files;

import java.util.function.Supplier;
import org.teavm.jso.file.Blob;

/**
 * One of the files that are opened together. In a zip, it is unpacked only when it is asked for.
 */
record Member(String path, Supplier<Blob> content) {}
