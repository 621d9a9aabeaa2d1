#version 100
precision highp float;
varying highp vec3 place; // xy: on the board, in cells
varying lowp vec4 colour;
varying highp vec4 extra; // x: a device pixel, in cells; y: the grid's strength; z: the grain's; w: the line's half width
void main() {
  vec2 period = vec2(1.7320508, 1.);
  vec2 a = abs(mod(place.xy + period * .5, period) - period * .5);
  vec2 b = period * .5 - a;
  vec2 p = dot(a, a) < dot(b, b) ? a : b;
  float edge = .5 - max(p.y, dot(p, vec2(.8660254, .5)));
  float line = clamp((extra.w - edge) / extra.x + .5, 0., 1.);
  vec3 seed = fract(gl_FragCoord.xyx * .1031);
  seed += dot(seed, seed.yzx + 33.33);
  float grain = fract((seed.x + seed.y) * seed.z) - .5;
  gl_FragColor = vec4(mix(colour.rgb, vec3(.2, .36, .4), line * extra.y) + grain * extra.z, colour.a);
}
