package dev.lifeboard.client.files;

import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.PackedFile;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.client.protocol.files.FormatLosses;
import dev.lifeboard.client.protocol.files.LossReport;
import dev.lifeboard.client.protocol.files.ReadRequest;
import dev.lifeboard.client.protocol.files.WrittenFile;
import dev.lifeboard.client.worker.WorkerHost;
import dev.lifeboard.engine.format.Format;
import dev.lifeboard.engine.format.ForumPost;
import dev.lifeboard.engine.format.GollyReading;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.PatternReader;
import dev.lifeboard.engine.format.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;

/**
 * Reads and writes files on a thread of its own. The board that is open lives in another, so it
 * plays on meanwhile and nothing that a file does can reach it.
 */
public final class FileWorker {
  private final WorkerHost host = new WorkerHost();
  private final ChosenFiles chosenFiles = new ChosenFiles();

  private FileWorker() {
    host.answerLater(FileProtocol.READ, source -> read(source).map(PackedFile::of));
    host.answerLater(
        FileProtocol.READ_WITHOUT_MARKS,
        source ->
            read(source).map(file -> PackedFile.of(file.withBoard(file.board().withoutMarks()))));
    host.answer(
        FileProtocol.WRITE,
        order -> WrittenFile.of(order.file.unpack(), order.format, order.force));
    host.answer(FileProtocol.FORUM_POST, file -> JSString.valueOf(ForumPost.write(file.unpack())));
    host.answer(FileProtocol.LOSSES, file -> losses(file.unpack()));
  }

  public static void main(String[] args) {
    new FileWorker();
  }

  private Later<PatternFile> read(ReadRequest source) {
    ReadOptions options =
        ReadOptions.DEFAULT
            .withLenient(source.lenient || source.stored)
            .withSwapped(source.swapped)
            .withProgress(this::report);
    // What was stored must not change with the rule files that happen to have been opened.
    ReadOptions forText = source.stored ? options : chosenFiles.withEarlierRules(options);
    Later<PatternFile> file =
        source.blobs.length == 0
            ? Later.of(source.text).map(text -> PatternReader.read(text, forText))
            : chosenFiles.read(source.blobs, source.waiting, options);
    return file.map(read -> source.stored ? read : GollyReading.choose(read, source.asInGolly));
  }

  private void report(double share) {
    host.emit(FileProtocol.PROGRESS, JSNumber.valueOf(share));
  }

  private static LossReport losses(PatternFile file) {
    List<FormatLosses> formats = new ArrayList<>();
    for (Format format : Format.written()) {
      formats.add(FormatLosses.of(format.id(), format.changes(file.board()), format.losses(file)));
    }
    return LossReport.of(formats);
  }
}
