package dev.lifeboard.client.life.search;

import dev.lifeboard.client.browser.Data;
import dev.lifeboard.client.browser.Later;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.protocol.Command;
import dev.lifeboard.client.protocol.None;
import dev.lifeboard.client.protocol.PackedBox;
import dev.lifeboard.client.protocol.life.LifeProtocol;
import dev.lifeboard.client.protocol.life.PageProtocol;
import dev.lifeboard.client.protocol.search.SoupProtocol;
import dev.lifeboard.client.protocol.search.SoupReport;
import dev.lifeboard.client.protocol.search.SoupRequest;
import dev.lifeboard.client.storage.Origin;
import dev.lifeboard.client.worker.LazyWorker;
import dev.lifeboard.engine.pattern.Box;
import dev.lifeboard.engine.search.Soups;
import java.math.BigInteger;
import org.teavm.jso.core.JSString;

/** Has a worker of its own make single soups, and puts them on the board. */
final class SoupOpener {
  /** The cells to show on each side of an object that has appeared. */
  private static final int SURROUNDINGS = 24;

  private final LifeLink life;
  private final LazyWorker worker = new LazyWorker(WorkerTeam.SCRIPT);

  SoupOpener(LifeLink life) {
    this.life = life;
  }

  /** The board's rule as a search takes it. */
  Later<String> currentRule() {
    return life.call(LifeProtocol.BOARD)
        .chain(board -> worker.link().call(SoupProtocol.RULE, JSString.valueOf(board.file.rule)))
        .map(rule -> rule.stringValue());
  }

  /** Opens a soup. Given an apgcode, it goes on to where that object appears, and selects it. */
  Later<None> open(Soups soups, long number, String apgcode) {
    return open(SoupProtocol.SHOW, SoupRequest.of(soups, number, number + 1, apgcode));
  }

  /** A bare seed takes the symmetry and the rule of these soups. */
  Later<None> openFromCatagolue(String seedOrAddress, Soups like) {
    return open(SoupProtocol.CATAGOLUE, SoupRequest.of(like, 0, 0, seedOrAddress));
  }

  private Later<None> open(Command<SoupRequest, SoupReport> command, SoupRequest request) {
    return worker
        .link()
        .call(command, request)
        .chain(
            soup ->
                life.open(Data.create().put("pattern", soup.rle), Origin.PATTERN)
                    .chain(opened -> goToObject(soup)));
  }

  private Later<None> goToObject(SoupReport soup) {
    PackedBox place = soup.place;
    if (place == null) {
      return Later.of(None.get());
    }
    Box around = place.unpack();
    for (int side : new int[] {-SURROUNDINGS, SURROUNDINGS}) {
      BigInteger shift = BigInteger.valueOf(side);
      around = around.union(place.unpack().translated(shift, shift));
    }
    PackedBox view = PackedBox.of(around);
    return life.call(LifeProtocol.GO_TO, JSString.valueOf(Integer.toString(soup.generation)))
        .chain(there -> life.call(LifeProtocol.SELECT, place))
        .chain(selected -> life.call(PageProtocol.LOOK_AT, view));
  }
}
