#version 100
precision highp float;
varying highp vec3 place; // along, across, and out past an end, all in radii
varying lowp vec4 colour;
varying highp vec4 extra; // xy: the way across, on screen; z: glint, or -1 for a shadow; w: a device pixel, in radii
uniform sampler2D Glyphs;
void main() {
  // Plain shapes and text have no pixel size, and their place is among the glyphs.
  if (extra.w == 0.) {
    gl_FragColor = colour * texture2D(Glyphs, place.xy);
    return;
  }
  float reach = length(place.yz);
  if (extra.z < -.5) {
    gl_FragColor = vec4(colour.rgb, colour.a * (1. - smoothstep(.35, 1., reach)));
    return;
  }
  float across = clamp(place.y, -1., 1.);
  float around = across * (.8 + .5 * across * across);
  float twist = place.x * .72 + around * .62;
  float strand = fract(twist) * 2. - 1.;
  float groove = strand * strand;
  float detail = clamp(1.5 - extra.w * 3.2, 0., 1.);
  float fibre = abs(fract(twist * 3. + around * 1.9) * 2. - 1.) - .5;
  vec2 along = vec2(extra.y, -extra.x);
  vec2 slope = extra.xy * across * .8 + (along * .6 + extra.xy * .35) * strand * .6 * detail;
  float light = 1.02 + dot(slope, vec2(-.15, -.24)) - .2 * reach * reach;
  light += (fibre * .16 * clamp(1.4 - extra.w * 7., 0., 1.) - groove * groove * .16) * detail;
  vec3 ink = vec3(.17, .115, .07);
  vec3 body = colour.rgb * light;
  body = mix(body, ink, smoothstep(.86 - extra.w * 1.6, 1.04, abs(strand)) * .62 * detail);
  body = mix(body, vec3(1., .98, .85), extra.z * (1. - groove * .5));
  float rim = 1. - .07 * groove * groove * detail;
  float outline = max(.15, extra.w * .9);
  body = mix(body, ink, clamp((reach - rim + outline) / extra.w + .5, 0., 1.));
  gl_FragColor = vec4(body, colour.a * clamp((rim - reach) / extra.w + .5, 0., 1.));
}
