// WebGL 2 for the engine's renderer. The interface WebGl.Context describes what this returns.
"use strict";

function openWebGl(canvas) {
  // The last frame has to stay when a game has ended.
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
  if (!gl) return null;

  const MARK_BYTES = 32;
  const objects = new Map();
  let made = 0;
  let lives = 0;
  let log = "";
  let current, markLayout, framebuffer, largestTexture;

  function begin() {
    lives++;
    objects.clear();
    largestTexture = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    framebuffer = gl.createFramebuffer();
    markLayout = gl.createVertexArray();
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindVertexArray(markLayout);
    for (const attribute of [0, 1]) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }
    gl.enable(gl.SCISSOR_TEST);
    gl.disable(gl.DITHER);
  }
  begin();
  // Without this, the browser would never give the context back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", begin);

  function keep(object) {
    objects.set(++made, object);
    return made;
  }

  function forget(number) {
    const object = objects.get(number);
    objects.delete(number);
    return object;
  }

  function attach(program, type, source) {
    const shader = gl.createShader(type);
    if (!shader) return "";
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    const faults = gl.getShaderInfoLog(shader) ?? "";
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
    return faults;
  }

  function locationOf(name) {
    if (!current.locations.has(name)) current.locations.set(name, gl.getUniformLocation(current.program, name));
    return current.locations.get(name);
  }

  const bytesOf = (words) => new Uint8Array(words.buffer, words.byteOffset, words.byteLength);

  return {
    life: () => (gl.isContextLost() ? 0 : lives),
    largestTexture: () => largestTexture,
    log: () => log,

    program(vertex, fragment) {
      const program = gl.createProgram();
      log = attach(program, gl.VERTEX_SHADER, vertex) + attach(program, gl.FRAGMENT_SHADER, fragment);
      gl.linkProgram(program);
      if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return keep({ program, locations: new Map() });
      log = (log.trim() || gl.getProgramInfoLog(program)).replaceAll("\0", "").trim();
      gl.deleteProgram(program);
      return 0;
    },

    deleteProgram: (program) => gl.deleteProgram(forget(program).program),

    use(program) {
      current = objects.get(program);
      gl.useProgram(current.program);
    },

    uniform: (name, values) => gl[`uniform${values.length}fv`](locationOf(name), values),

    sample(name, unit, texture, linear) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, objects.get(texture));
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, filter, linear ? gl.LINEAR : gl.NEAREST);
      gl.uniform1i(locationOf(name), unit);
    },

    texture(width, height, ofInts) {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, ofInts ? gl.RGBA32I : gl.RGBA8, width, height);
      for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
      return keep(texture);
    },

    deleteTexture: (texture) => gl.deleteTexture(forget(texture)),

    upload(texture, ofInts, x, y, width, height, texels) {
      gl.bindTexture(gl.TEXTURE_2D, objects.get(texture));
      if (ofInts) gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA_INTEGER, gl.INT, texels);
      else gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytesOf(texels));
    },

    target(texture, x, y, width, height) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, texture ? framebuffer : null);
      if (texture) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, objects.get(texture), 0);
      gl.viewport(x, y, width, height);
    },

    scissor: (x, y, width, height) => gl.scissor(x, y, width, height),

    clear(argb) {
      gl.clearColor((argb >> 16 & 0xff) / 255, (argb >> 8 & 0xff) / 255, (argb & 0xff) / 255, (argb >>> 24) / 255);
      gl.clear(gl.COLOR_BUFFER_BIT);
    },

    blend(how) {
      if (how === 0) return gl.disable(gl.BLEND);
      gl.enable(gl.BLEND);
      gl.blendFunc(how === 2 ? gl.DST_COLOR : gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    },

    reserveMarks: (count) => gl.bufferData(gl.ARRAY_BUFFER, count * MARK_BYTES, gl.STREAM_DRAW),
    putMarks: (first, words, length) => gl.bufferSubData(gl.ARRAY_BUFFER, first * MARK_BYTES, words, 0, length),

    drawMarks(first, count) {
      gl.bindVertexArray(markLayout);
      gl.vertexAttribPointer(0, 4, gl.FLOAT, false, MARK_BYTES, first * MARK_BYTES);
      gl.vertexAttribIPointer(1, 4, gl.INT, MARK_BYTES, first * MARK_BYTES + MARK_BYTES / 2);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
    },

    drawQuad() {
      gl.bindVertexArray(null);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    },

    read: (width, height, pixels) => gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytesOf(pixels)),
  };
}
