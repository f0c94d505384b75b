package dev.lifeboard.client.protocol.search;

import dev.lifeboard.client.browser.JsonTree;
import dev.lifeboard.client.protocol.WorkerMessage;
import dev.lifeboard.client.protocol.analysis.TallyReport;
import dev.lifeboard.engine.search.ResultFormat;
import dev.lifeboard.engine.search.SearchResult;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSObjects;

/** What a batch of soups left. */
@WorkerMessage
public abstract class BatchReport implements JSObject {
  /** An example of each object that this worker has not reported before. */
  public TallyReport[] examples;

  private JSObject result;

  public static BatchReport of(SearchResult result, List<TallyReport> examples) {
    BatchReport message = JSObjects.create();
    message.result = JsonTree.toScript(ResultFormat.write(result));
    message.examples = examples.toArray(new TallyReport[0]);
    return message;
  }

  public final SearchResult result() {
    return ResultFormat.read(JsonTree.toJava(result));
  }
}
