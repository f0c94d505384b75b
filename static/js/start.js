// Starts a script that TeaVM compiled: the one a page loaded, or the one a worker is named after.
// It is written for browsers of any age, so that one that is too old can say so.
if (self.importScripts) {
  importScripts(self.name + ".js");
  main();
} else if (self.CSS && CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("width", "1cqw")) {
  main();
} else {
  document.getElementById("too-old").hidden = false;
}
