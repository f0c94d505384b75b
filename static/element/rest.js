// What Lifeboard's <life-board> element fetches on need. It belongs beside the same release's lifeboard.js.
(() => {
  "use strict";
  const self = window[Symbol.for("lifeboard $hash")];
  if (!self || self.complete) return;
  for (const [language, more] of Object.entries($messages)) Object.assign(self.messages[language], more);
  $code;
  self.complete = true;
})();
