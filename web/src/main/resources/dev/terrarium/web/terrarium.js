// The page's side of a Terrarium game. The class Page is the other.
"use strict";

globalThis.terrarium = (() => {
  const canvas = document.querySelector("canvas");
  const status = document.querySelector("#status");
  const flags = new URLSearchParams(location.search);

  return {
    pack: null,
    readGamepads: null,
    flag: (name) => flags.get(name),
    flagNames: () => [...flags.keys()].join(","),
    listen(game) { this.readGamepads = listenToDevices(game, canvas); },
    say: (text) => { status.textContent = text; },

    rumble(id, strength, seconds) {
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      navigator.getGamepads()[id]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    },
  };
})();

(async () => {
  try {
    const [game, pack] = await Promise.all([TeaVM.wasmGC.load("game.wasm"), fetch("assets.pack")]);
    if (!pack.ok) throw new Error(`assets.pack: ${pack.status} ${pack.statusText}`);
    terrarium.pack = new Int8Array(await pack.arrayBuffer());
    terrarium.say("");
    game.exports.main([]);
  } catch (failure) {
    terrarium.say(`The game cannot start. It needs a web server, and a browser with WebAssembly GC. ${failure}`);
  }
})();
