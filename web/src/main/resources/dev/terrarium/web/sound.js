// A page's sound, through Web Audio. The class PageAudio is the other side, and the levels and fades are the desktop mixer's.
"use strict";

globalThis.terrariumSound = (() => {
  const QUICK_SECONDS = 0.01;
  const FADE_STEPS = 16;
  const effects = new Map();
  const held = new Set();
  const volumes = { music: 1, effects: 1 };
  let audio;
  let buses;
  let allowed = false;

  // Until the browser allows sound, the context's clock stands still, so music waits at its beginning.
  function context() {
    if (!audio) {
      audio = new AudioContext();
      buses = { music: new GainNode(audio, { gain: volumes.music }), effects: new GainNode(audio, { gain: volumes.effects }) };
      Object.values(buses).forEach((bus) => bus.connect(audio.destination));
    }
    return audio;
  }

  // A browser lets a page make sound only once the player has done something. A touch counts when it ends.
  for (const type of ["keydown", "mousedown", "pointerup"]) {
    addEventListener(type, () => {
      allowed = true;
      context().resume();
    });
  }

  // A hidden page gets no frames, so nothing could stop its loops.
  document.addEventListener("visibilitychange", () => (document.hidden ? audio?.suspend() : audio?.resume()));

  // Effects are dropped while there is no sound, or they would all come at once.
  const isHeard = () => allowed || audio?.state === "running";

  const decode = (name, file) =>
    decodeSound(new Uint8Array(file)).catch(() => terrarium.say(`The sound "${name}" cannot be decoded.`));

  function glide(parameter, value) {
    parameter.setTargetAtTime(value, audio.currentTime, QUICK_SECONDS / 3);
  }

  // The near speaker keeps its level. A StereoPannerNode would make a mono sound in the middle quieter.
  const levels = (volume, pan) => [volume * Math.min(1, 1 - pan), volume * Math.min(1, 1 + pan)];

  function route(source, bus, volume, pan) {
    const strength = new GainNode(audio, { channelCount: 2, channelCountMode: "explicit" });
    const split = source.connect(strength).connect(new ChannelSplitterNode(audio, { numberOfOutputs: 2 }));
    const merge = new ChannelMergerNode(audio, { numberOfInputs: 2 });
    const sides = levels(volume, pan).map((gain, side) => {
      const node = new GainNode(audio, { gain });
      split.connect(node, side).connect(merge, 0, side);
      return node.gain;
    });
    merge.connect(bus);
    source.onended = () => merge.disconnect();
    return { strength: strength.gain, sides };
  }

  function looping(decoding, bus, volume, pitch, pan, fadeSeconds) {
    const source = new AudioBufferSourceNode(context(), { loop: true, playbackRate: pitch });
    const { strength, sides } = route(source, buses[bus], volume, pan);
    const rise = Math.max(fadeSeconds, QUICK_SECONDS);
    let started;

    // Along a sine, two pieces of music that cross keep their loudness.
    function fade(from, to, seconds) {
      const now = audio.currentTime;
      const level = (share) => Math.sin((from + (to - from) * share) * Math.PI / 2);
      strength.cancelScheduledValues(now).setValueAtTime(level(0), now);
      for (let step = 1; step <= FADE_STEPS; step++) {
        strength.linearRampToValueAtTime(level(step / FADE_STEPS), now + seconds * step / FADE_STEPS);
      }
    }

    decoding.then((buffer) => {
      if (!held.has(voice) || !buffer) return source.onended();
      source.buffer = buffer;
      started = audio.currentTime;
      fade(0, 1, rise);
      source.start();
    });

    const voice = {
      adjust(volume, pitch, pan) {
        levels(volume, pan).forEach((level, side) => glide(sides[side], level));
        source.playbackRate.value = pitch;
      },
      stop(seconds) {
        held.delete(voice);
        if (started === undefined) return;
        const reached = Math.min(1, (audio.currentTime - started) / rise);
        const fall = reached * Math.max(seconds, QUICK_SECONDS);
        fade(reached, 0, fall);
        source.stop(audio.currentTime + fall);
      },
    };
    held.add(voice);
    return voice;
  }

  return {
    load(name, file) { effects.set(name, decode(name, file)); },

    async effect(name, volume, pitch, pan) {
      const buffer = await effects.get(name);
      if (!buffer || !isHeard()) return;
      const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: pitch });
      route(source, buses.effects, volume, pan);
      source.start();
    },

    tone(hertz, seconds, volume) {
      if (!isHeard()) return;
      const note = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
      const now = audio.currentTime;
      route(note, buses.effects, volume, 0).strength.setValueAtTime(1, now).linearRampToValueAtTime(0, now + seconds);
      note.start();
      note.stop(now + seconds);
    },

    loop: (name, volume, pitch, pan) => looping(effects.get(name), "effects", volume, pitch, pan, 0),

    // An audio element would stream, but leaves a gap as it loops. So music is decoded whole, and kept only while it plays.
    music: (name, file, volume, fadeSeconds) => looping(decode(name, file), "music", volume, 1, 0, fadeSeconds),

    setVolumes(music, effects) {
      Object.assign(volumes, { music, effects });
      if (audio) Object.keys(buses).forEach((bus) => glide(buses[bus].gain, volumes[bus]));
    },

    end() { held.forEach((voice) => voice.stop(0)); },
  };
})();
