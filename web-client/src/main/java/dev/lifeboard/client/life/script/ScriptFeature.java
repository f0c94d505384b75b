package dev.lifeboard.client.life.script;

import dev.lifeboard.client.feature.Feature;
import dev.lifeboard.client.feature.FeatureHost;
import dev.lifeboard.client.feature.FeatureScript;
import dev.lifeboard.client.life.bridge.LifeLink;
import dev.lifeboard.client.life.script.follow.ScriptFollower;
import org.teavm.jso.JSExport;
import org.teavm.jso.core.JSPromise;

/** Puts a {@link ScriptFollower} on the Life page's board, and its controls in Setup. */
public final class ScriptFeature {
  private ScriptFeature() {}

  @JSExport
  public static JSPromise<Feature> startFeature(FeatureHost host) {
    return new FeatureScript(host)
        .start(
            feature -> {
              LifeLink life = new LifeLink(host);
              ScriptFollower follower = new ScriptFollower(life);
              feature.mount(follower.stage(/* hasPanel= */ true), life.board().getParentNode());
              feature.show(follower.panel());
            });
  }
}
