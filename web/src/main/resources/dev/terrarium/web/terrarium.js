// The page's side of a Terrarium game. The class Page is the other.
"use strict";

globalThis.terrarium = (() => {
  const canvas = document.querySelector("canvas");
  const status = document.querySelector("#status");
  const flags = new URLSearchParams(location.search);
  const events = [];
  const sounds = new Map();
  let image;
  let audio;

  const send = (...words) => events.push(words.join("\t"));
  const modifiers = (event) => (event.shiftKey ? "s" : "") + (event.ctrlKey ? "c" : "") + (event.altKey ? "a" : "");

  addEventListener("keydown", (event) => {
    // A browser lets a page make sound only once the player has done something.
    audio ??= new AudioContext();
    if (event.metaKey) return;
    // The browser keeps its own shortcuts, full screen and the developer tools.
    if (!event.ctrlKey && !event.altKey && event.key !== "F11" && event.key !== "F12") event.preventDefault();
    send("key", event.code, modifiers(event), event.key);
  });
  addEventListener("keyup", (event) => send("up", event.code));
  addEventListener("blur", () => send("blur"));

  function point(event) {
    const box = canvas.getBoundingClientRect();
    if (events.at(-1)?.startsWith("move")) events.pop();
    send("move", ((event.clientX - box.left) / box.width).toFixed(6), ((event.clientY - box.top) / box.height).toFixed(6));
  }
  addEventListener("pointermove", point);
  canvas.addEventListener("mousedown", (event) => {
    audio ??= new AudioContext();
    point(event);
    if (event.button < 3) send("button", event.button, modifiers(event));
  });
  addEventListener("mouseup", (event) => send("up", event.button));
  canvas.addEventListener("wheel", (event) => event.deltaY && send("wheel", event.deltaY < 0 ? "up" : "down", modifiers(event)));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  function fit() {
    const largest = Math.min(innerWidth / canvas.width, innerHeight / canvas.height);
    canvas.style.width = canvas.width * largest + "px";
    canvas.style.height = canvas.height * largest + "px";
  }
  addEventListener("resize", fit);

  function play(source, volume) {
    const gain = new GainNode(audio, { gain: volume });
    source.connect(gain).connect(audio.destination);
    source.start();
    return gain.gain;
  }

  return {
    pack: null,
    flag: (name) => flags.get(name),
    flagNames: () => [...flags.keys()].join(","),
    nextEvent: () => events.shift() ?? null,
    say: (text) => { status.textContent = text; },

    show(pixels, width, height) {
      if (image?.width !== width || image.height !== height) {
        [canvas.width, canvas.height] = [width, height];
        image = new ImageData(width, height);
        fit();
      }
      const shown = new Int32Array(image.data.buffer);
      for (let i = 0; i < shown.length; i++) {
        const rgb = pixels[i];
        shown[i] = 0xff000000 | (rgb & 0xff) << 16 | (rgb & 0xff00) | (rgb >> 16 & 0xff);
      }
      canvas.getContext("2d").putImageData(image, 0, 0);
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
