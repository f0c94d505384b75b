package dev.lifeboard.server.console;

import dev.lifeboard.engine.message.InputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** Standard output, which remembers a failed write where {@code System.out} hides it. */
public final class StandardOutput extends FilterOutputStream {
  private @Nullable IOException failure;

  public StandardOutput() {
    super(new FileOutputStream(FileDescriptor.out));
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  /** Prints text to this stream, or the bytes of a binary file as they are. */
  public final class Printer extends PrintWriter {
    private boolean redirected;

    public Printer() {
      super(StandardOutput.this, true, Terminal.charsetOf(1));
    }

    /** Refuses a terminal, which would take some of the bytes as commands. */
    public void printBytes(byte[] bytes) {
      if (!redirected && Terminal.isOnOutput()) {
        throw new InputException("cli.binary");
      }
      redirected = true;
      flush();
      try {
        StandardOutput.this.write(bytes);
      } catch (IOException remembered) {
        setError();
      }
    }
  }

  /** Why some output was lost, or null if none was. */
  public @Nullable IOException failure() {
    return failure;
  }
}
