// The page's side of a Terrarium game. The class Page is the other.
"use strict";

globalThis.terrarium = (() => {
  const canvas = document.querySelector("canvas");
  const status = document.querySelector("#status");
  const flags = new URLSearchParams(location.search);
  const sounds = new Map();
  let audio;

  // A browser lets a page make sound only once the player has done something. A touch counts when it ends.
  for (const type of ["keydown", "mousedown", "pointerup"]) {
    addEventListener(type, () => (audio ??= new AudioContext()).resume());
  }

  function play(source, volume) {
    const gain = new GainNode(audio, { gain: volume });
    source.connect(gain).connect(audio.destination);
    source.start();
    return gain.gain;
  }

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

    tone(hertz, seconds, volume) {
      if (!audio) return;
      const note = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
      play(note, volume).setValueAtTime(volume, audio.currentTime).linearRampToValueAtTime(0, audio.currentTime + seconds);
      note.stop(audio.currentTime + seconds);
    },

    loadSound(name, bytes) {
      const decoding = new OfflineAudioContext(2, 1, 44100).decodeAudioData(bytes.slice().buffer);
      sounds.set(name, decoding.catch(() => this.say(`The sound "${name}" cannot be decoded.`)));
    },

    async sound(name, volume) {
      const buffer = await sounds.get(name);
      if (audio && buffer) play(new AudioBufferSourceNode(audio, { buffer }), volume);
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
