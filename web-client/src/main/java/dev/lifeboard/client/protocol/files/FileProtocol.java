package dev.lifeboard.client.protocol.files;

import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.Report;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/** All that the file worker can be asked, and all that it says unasked. */
public final class FileProtocol {

  /** The key of a refusal to read files that the file of a rule would cure. */
  public static final String NEEDS_RULE = "files.needsRule";

  /** The same for the files that were waiting, when the others did not hold that rule. */
  public static final String NEEDS_RULE_STILL = NEEDS_RULE + ".still";

  /** The share of a file that has been read. */
  public static final Report<JSNumber> PROGRESS = new Report<>("progress");

  public static final Command<ReadRequest, PackedFile> READ = new Command<>("read");

  /** Reads a text, leaving out any marks, such as LifeHistory's trail. */
  public static final Command<ReadRequest, PackedFile> READ_WITHOUT_MARKS =
      new Command<>("readWithoutMarks");

  public static final Command<WriteRequest, WrittenFile> WRITE = new Command<>("write");
  public static final Command<PackedFile, JSString> FORUM_POST = new Command<>("forumPost");
  public static final Command<PackedFile, LossReport> LOSSES = new Command<>("losses");

  private FileProtocol() {}
}
