#version 100
attribute vec2 position;
attribute vec3 place0;
attribute vec4 colour0;
attribute vec4 extra0;
uniform vec4 Axes;
uniform vec4 Shift; // xy: of the origin; z: the opacity
varying highp vec3 place;
varying lowp vec4 colour;
varying highp vec4 extra;
void main() {
  gl_Position = vec4(Axes.xy * position.x + Axes.zw * position.y + Shift.xy, 0., 1.);
  place = place0;
  colour = colour0 / 255. * vec4(1., 1., 1., Shift.z);
  extra = extra0;
}
