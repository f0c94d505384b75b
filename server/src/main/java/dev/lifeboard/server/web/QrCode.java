package dev.lifeboard.server.web;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import dev.lifeboard.engine.message.InputException;
import java.util.Map;

/** Draws a link as a QR code, in SVG so that it stays sharp on a projector. */
final class QrCode {
  private QrCode() {}

  /** Black on white in every theme, with the quiet border that cameras need. */
  static String svg(String link) {
    BitMatrix code = encode(link);
    int side = code.getWidth();
    StringBuilder svg =
        new StringBuilder("<svg xmlns='http://www.w3.org/2000/svg' shape-rendering='crispEdges'")
            .append(" viewBox='0 0 " + side + " " + side + "'>")
            .append("<rect width='100%' height='100%' fill='#fff'/><path d='");
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        if (code.get(x, y)) {
          svg.append("M" + x + " " + y + "h1v1h-1z");
        }
      }
    }
    return svg.append("'/></svg>").toString();
  }

  private static BitMatrix encode(String link) {
    try {
      return new QRCodeWriter()
          .encode(link, BarcodeFormat.QR_CODE, 0, 0, Map.of(EncodeHintType.ERROR_CORRECTION, "M"));
    } catch (WriterException e) {
      throw new InputException("http.linkTooLong");
    }
  }
}
