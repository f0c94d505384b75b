package dev.lifeboard.client.files;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.protocol.files.FileProtocol;
import dev.lifeboard.engine.format.Limits;
import dev.lifeboard.engine.format.OpenedFiles;
import dev.lifeboard.engine.format.PatternFile;
import dev.lifeboard.engine.format.ReadOptions;
import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.rule.parse.UnknownRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.file.Blob;

/** Reads the files that a person chose, dropped or pasted together, unpacking any zips. */
final class ChosenFiles {
  /** Rule files that were opened alone, which the patterns that are opened later may name. */
  private Function<String, @Nullable String> earlierRules = name -> null;

  Later<PatternFile> read(Blob[] blobs, Blob[] waiting, ReadOptions options) {
    return gather(blobs)
        .chain(
            files -> {
              if (!files.hasPattern()) {
                // A faulty rule is refused here, and so is not kept.
                files.read(options);
                earlierRules = files.rulesBefore(earlierRules);
              }
              return files.hasPattern() || waiting.length == 0
                  ? read(Later.of(files), options, FileProtocol.NEEDS_RULE)
                  : read(gather(waiting), options, FileProtocol.NEEDS_RULE_STILL);
            });
  }

  ReadOptions withEarlierRules(ReadOptions options) {
    return options.withRuleFiles(earlierRules);
  }

  private Later<PatternFile> read(Later<OpenedFiles> files, ReadOptions options, String lackKey) {
    return files
        .map(gathered -> gathered.read(withEarlierRules(options)))
        .recover(
            why -> Later.failed(UnknownRule.nameIn(why) == null ? why : Message.of(lackKey, why)));
  }

  private static Later<OpenedFiles> gather(Blob[] blobs) {
    List<Member> members = new ArrayList<>();
    return inTurn(Arrays.asList(blobs), blob -> membersOf(blob).map(members::addAll))
        .chain(
            listed -> {
              List<String> paths = new ArrayList<>();
              members.forEach(member -> paths.add(member.path()));
              String name = nameOf(blobs[0]);
              OpenedFiles files = new OpenedFiles(paths, paths.contains(name) ? null : name);
              return inTurn(files.wanted(), at -> add(files, at, members.get(at)))
                  .map(all -> files);
            });
  }

  private static Later<List<Member>> membersOf(Blob blob) {
    return BlobText.bytes(blob, 4)
        .chain(
            start ->
                OpenedFiles.isZip(start)
                    ? BlobText.bytes(blob, Limits.BYTES).map(Unzipper::membersOf)
                    : Later.of(List.of(new Member(nameOf(blob), () -> blob))));
  }

  private static Later<Boolean> add(OpenedFiles files, int index, Member member) {
    return Later.of(member)
        .chain(wanted -> BlobText.of(wanted.content().get()))
        .map(
            text -> {
              files.add(index, text);
              return true;
            });
  }

  /** Takes one step at a time, until one fails. */
  private static <T> Later<Boolean> inTurn(List<T> items, Function<T, Later<Boolean>> step) {
    Later<Boolean> done = new Later<>();
    goOn(items.iterator(), step, done);
    return done;
  }

  private static <T> void goOn(
      Iterator<T> items, Function<T, Later<Boolean>> step, Later<Boolean> done) {
    if (items.hasNext()) {
      step.apply(items.next()).otherwise(done::fail).then(taken -> goOn(items, step, done));
    } else {
      done.complete(true);
    }
  }

  private static String nameOf(Blob blob) {
    return Data.asData(blob).text("name");
  }
}
