// Lifeboard's <life-board> element. Its second file, lifeboard-rest.js, belongs beside it.
(() => {
  "use strict";
  if (customElements.get("life-board")) return;

  // The compiled script keeps its globals on `self`, which here is not the host's window.
  const self = (window[Symbol.for("lifeboard $hash")] = $resources);
  const script = document.currentScript;
  self.embedded = !!script?.hasAttribute("data-embed");
  self.rest = script?.src.replace(/[^/]*([?#].*)?$/, "lifeboard-rest.js?$hash") || "lifeboard-rest.js";

  self.fetchRest = () =>
    new Promise((done, failed) => {
      // The file of another release does nothing when it runs.
      const onload = () => (self.complete ? done({}) : failed());
      const tag = { src: self.rest, nonce: script?.nonce ?? "", onload, onerror: failed };
      document.head.append(Object.assign(document.createElement("script"), tag));
    });

  // Neither the styles nor the icons are parsed from markup, which a host's policy may forbid.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(self.styles);
  const svg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const symbols = svg("svg");
  for (const [, tag, attributes] of self.icons.matchAll(/<(\w+)([^>]*)/g)) {
    const node = (tag === "symbol" ? symbols : symbols.lastChild).appendChild(svg(tag));
    for (const [, name, value] of attributes.matchAll(/(\S+)="(.*?)"/g)) node.setAttribute(name, value);
  }

  self.define = (attributes, attach) =>
    customElements.define(
      "life-board",
      class extends HTMLElement {
        static observedAttributes = attributes;
        #changed;

        constructor() {
          super();
          const shadow = this.attachShadow({ mode: "open" });
          shadow.adoptedStyleSheets = [sheet];
          shadow.append(symbols.cloneNode(true));
          this.#changed = attach(this, shadow);
        }

        attributeChangedCallback(name, before, now) {
          if (now !== before) this.#changed(name);
        }
      },
    );

  $code;
  self.main();
})();
