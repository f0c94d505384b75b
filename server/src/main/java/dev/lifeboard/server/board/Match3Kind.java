package dev.lifeboard.server.board;

import dev.lifeboard.engine.match3.Game;
import dev.lifeboard.engine.match3.GameText;
import dev.lifeboard.engine.match3.Grid;
import dev.lifeboard.engine.match3.Position;
import dev.lifeboard.server.picture.Picture;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** Games of match three, whose text is a setup and its moves. */
final class Match3Kind implements BoardKind {
  /** A kind of tile as static/tiles.svg draws it, in a square of this side. */
  private record Tile(int colour, Shape shape) {
    static final int SIDE = 100;
  }

  private static final List<Tile> TILES =
      List.of(
          new Tile(0xF9446B, new Ellipse2D.Double(12, 12, 76, 76)),
          new Tile(0x22D3A6, polygon(50, 8, 85, 50, 50, 92, 15, 50)),
          new Tile(
              0xFBD02A,
              polygon(
                  50, 11, 63, 36, 91, 41, 71, 61, 75, 89, 50, 76, 25, 89, 29, 61, 9, 41, 37, 36)),
          new Tile(0x2F95FB, new RoundRectangle2D.Double(16, 16, 68, 68, 20, 20)),
          new Tile(0xA568FA, polygon(50, 10, 85, 30, 85, 70, 50, 90, 15, 70, 15, 30)),
          new Tile(0xFD8A2B, polygon(50, 12, 92, 85, 8, 85)),
          new Tile(
              0xCBD9E8, polygon(50, 9, 78, 48, 79, 68, 68, 84, 50, 90, 32, 84, 21, 68, 22, 48)));

  @Override
  public void validate(BoardDocument document, int megabytes) {
    GameText.read(document.pattern());
  }

  /** Draws the tiles that whoever opens the link starts from. */
  @Override
  public void draw(BoardDocument document, Picture picture, int megabytes) {
    Grid grid = Game.deal(GameText.read(document.pattern()).setup()).game().grid();
    int side = Math.min(picture.width(), picture.height()) - 2 * Picture.MARGIN;
    double scale = (double) side / (grid.size() * Tile.SIDE);
    Graphics2D graphics = picture.graphics();
    graphics.translate((picture.width() - side) / 2, (picture.height() - side) / 2);
    graphics.fillRoundRect(0, 0, side, side, 28, 28);
    graphics.scale(scale, scale);
    AffineTransform corner = graphics.getTransform();
    for (int row = 0; row < grid.size(); row++) {
      for (int column = 0; column < grid.size(); column++) {
        graphics.setTransform(corner);
        graphics.translate(column * Tile.SIDE, row * Tile.SIDE);
        draw(TILES.get(grid.at(new Position(row, column))), graphics);
      }
    }
    graphics.dispose();
  }

  private static void draw(Tile tile, Graphics2D graphics) {
    Color colour = new Color(tile.colour());
    graphics.setPaint(new GradientPaint(35, 15, colour.brighter(), 65, 90, colour.darker()));
    graphics.fill(tile.shape());
    graphics.translate(20, 21);
    graphics.scale(0.6, 0.6);
    graphics.setPaint(colour);
    graphics.fill(tile.shape());
  }

  private static Shape polygon(int... corners) {
    Polygon polygon = new Polygon();
    for (int index = 0; index < corners.length; index += 2) {
      polygon.addPoint(corners[index], corners[index + 1]);
    }
    return polygon;
  }
}
