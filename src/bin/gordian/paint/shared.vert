#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying highp vec3 place;
varying lowp vec4 colour;
varying highp vec4 extra;
void main() {
  gl_Position = Projection * vec4(position.xy, 0., 1.);
  place = vec3(texcoord, position.z);
  colour = color0 / 255.;
  extra = normal;
}
