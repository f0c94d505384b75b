package dev.lifeboard.engine.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifeboard.engine.message.Message;
import dev.lifeboard.engine.pattern.Box;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScriptTest {
  private static final Shot FITTED = new Shot(0.5, 0.5, 10);

  private static Script script(String commands) {
    return Script.of(List.of("A gun. [[ " + commands + " ]] X 99"));
  }

  private static Playhead.Moment momentAt(String commands, int generation) {
    Playhead playhead = new Playhead(script(commands));
    playhead.advance(generation, false, 0);
    return playhead.moment(FITTED, 10, 10, false);
  }

  @Test
  void theOpeningViewTakesFractionsAndNegativeZooms() {
    assertThat(momentAt("X -3/2 Z -4", 0).shot()).isEqualTo(new Shot(-1.5, 0.5, 0.25));
    assertThat(script("GPS 5 STEP 3").waypoints().get(0).speed()).isEqualTo(15);
    assertThat(script("STEP 3").waypoints().get(0).speed()).isEqualTo(180);
    assertThat(script("THEME 6").look().isLight()).isTrue();
    assertThat(script("COLOUR MARKOFF 255 0 16 COLOR ALIVE Red").look().colours())
        .isEqualTo(Map.of("4", "#ff0010", "ALIVE", "Red"));
  }

  @Test
  void theCameraMovesBetweenWaypointsAndAlongTracks() {
    String tour = "X 0 Y 0 Z 2 T 100 X 40 Z 8 \"Here\" T 200 LINEAR ALL Y 8";
    assertThat(momentAt(tour, 50).shot()).isEqualTo(new Shot(20, 0, 4));
    assertThat(momentAt(tour, 50).caption()).isEqualTo("Here");
    assertThat(momentAt(tour, 125).shot()).isEqualTo(new Shot(40, 2, 8));
    assertThat(momentAt(tour, 999).shot()).isEqualTo(new Shot(40, 8, 8));
    assertThat(momentAt("TRACK 1/4 -1/4", 8).shot()).isEqualTo(new Shot(2.5, -1.5, 10));
    assertThat(momentAt("TRACKBOX 1/4 1/4 0 0", 40).shot()).isEqualTo(new Shot(5.5, 5.5, 5));
    assertThat(script("TRACKLOOP 4 1/4 1/4 GRIDMAJOR 0").loop()).isEqualTo(4);
    assertThat(momentAt("POI X 1 \"One\" POI INITIAL X 2", 0).shot().x()).isEqualTo(2);
  }

  @Test
  void playWaitsOutPausesStopsOnceAndLoopsSlowly() {
    Playhead playhead = new Playhead(script("T 5 PAUSE 2 \"Look\" T 7 GPS 1 STOP 8 LOOP 9"));
    playhead.advance(0, false, 0);
    assertThat(playhead.limit()).isEqualTo(5);
    assertThat(playhead.speed()).isEqualTo(60);
    playhead.advance(5, true, 0);
    playhead.advance(5, true, 1);
    playhead.advance(5, false, 10);
    assertThat(playhead.limit()).isEqualTo(5);
    assertThat(playhead.moment(FITTED, 1, 1, false).caption()).isEqualTo("Look");
    playhead.advance(5, true, 1);
    assertThat(playhead.limit()).isEqualTo(8);
    assertThat(playhead.speed()).isEqualTo(1);
    assertThat(playhead.advance(8, true, 0)).isEqualTo(Playhead.Cue.STOP);
    assertThat(playhead.advance(8, true, 0)).isEqualTo(Playhead.Cue.NONE);
    assertThat(playhead.advance(9, true, 0)).isEqualTo(Playhead.Cue.LOOP);
    playhead.advance(0, false, 0);
    assertThat(playhead.advance(9, true, 0.25)).isEqualTo(Playhead.Cue.NONE);
    assertThat(playhead.limit()).isEqualTo(9);
    assertThat(playhead.advance(9, true, 0.25)).isEqualTo(Playhead.Cue.LOOP);
  }

  @Test
  void aLabelKeepsTheStyleBeforeItAndFadesWithTimeAndZoom() {
    Script script =
        script(
            "LABELT 10 30 4 LABELTRACK 1/2 0 LABEL 3 4 8 \"]] ##G #G\\nb\" LABELT ALL TRACK 0 1");
    Mark label = script.marks().get(0);
    assertThat(label.text("7", "5")).isEqualTo("]] #G 7\nb");
    assertThat(List.of(9, 10, 20, 31))
        .map(generation -> label.opacity(generation, 8))
        .containsExactly(0.0, 0.25, 1.0, 0.0);
    assertThat(List.of(2, 4, 32))
        .map(zoom -> label.opacity(20, zoom))
        .containsExactly(0.0, 1.0, 0.0);
    assertThat(label.x(0, 20, script.track())).isEqualTo(8);
    assertThat(label.y(0, 20, script.track())).isEqualTo(24);
  }

  @Test
  void otherCommandsAreListedAndOnlyFaultsAndPastesWarn() {
    Script quiet = script("THUMBSIZE 2 TITLE \"No caption\" PASTEMODE X COLOR STARS Red ZOOM 3");
    assertThat(quiet.unfollowed())
        .containsExactly("THUMBSIZE", "TITLE", "PASTEMODE", "COLOR STARS");
    assertThat(quiet.warnings()).isEmpty();
    assertThat(quiet.waypoints().get(0).caption()).isEmpty();

    Script faulty = script("ZOOM big LABEL 1 2 \"x\" PASTE 3o! 1 2 STOP 4");
    assertThat(faulty.stop()).isEqualTo(4);
    assertThat(faulty.warnings())
        .containsExactly(
            Message.of("format.script.faulty", "ZOOM", 1),
            Message.of("format.script.changesCells", "PASTE"));
    assertThat(Script.of(List.of("", "[[ GRID")).warnings())
        .containsExactly(Message.of("format.script.unclosed", "[[", 2));
  }

  @Test
  void whatIsPastALimitIsLeftOutWithAWarning() {
    Script script = Script.of(Collections.nCopies(Script.LIMIT + 1, "[[ LABEL 0 0 1 \"a\" POI ]]"));
    assertThat(script.marks()).hasSize(Script.LIMIT);
    assertThat(script.places()).hasSize(Script.LIMIT);
    assertThat(script.warnings()).hasSize(2);
  }

  @Test
  void anyJumbleOfWordsGivesAViewAndCanBeMovedThereAndBack() {
    String[] words =
        ("[[ ]] \" \"a\" 0 1 -2 3 40 1/0 . X Y Z T PAUSE POI INITIAL LABEL LABELT ARROW POLYLINE COLOR"
                + " THEME TRACK TRACKBOX PASTE OFF FIXED LINEAR")
            .split(" ", -1);
    Random random = new Random(1);
    Box here = Box.of(0, 0, 3, 3);
    Box there = Box.of(-70, 9, 20, 1);
    for (int round = 0; round < 3000; round++) {
      List<String> comments =
          List.of(
              "[[ "
                  + String.join(
                      " ", random.ints(12, 0, words.length).mapToObj(at -> words[at]).toList()));
      Shot shot = momentAt(comments.get(0), 2).shot();
      assertThat(shot.x() + shot.y() + Math.log(shot.zoom())).as("%s", comments).isFinite();
      assertThat(ScriptEditor.reframed(ScriptEditor.reframed(comments, here, there), there, here))
          .isEqualTo(comments);
    }
  }

  @Test
  void aPlacedLabelIsUntouchedByOtherStylesAndCanBeRemoved() {
    List<String> before = List.of("Words", "[[ LABELT 5 9 0 ARROW 0 0 1 1 4 GRID ]]");
    List<String> after = ScriptEditor.withLabel(before, -3, 4, 0.5, "#G \"]]\"");
    assertThat(after.get(1)).isEqualTo("[[ LABEL -3 4 -2 FIXED \"##G ”]]”\" ]]");
    assertThat(Script.of(after).marks().get(0).isTimed()).isFalse();
    assertThat(ScriptEditor.withoutMark(after, 0)).isEqualTo(before);
    assertThat(ScriptEditor.withoutMark(before, 0)).endsWith("[[ LABELT 5 9 0 GRID ]]");
  }
}
