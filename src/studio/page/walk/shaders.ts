// The look of things, in GLSL. Colours stay in sRGB throughout, so that they are the map's own.
// Water has no triangles: the ground and the sky paint it wherever they lie below it, so it cannot flicker at a coast.
import { channels } from "../../../base/colour.ts";
import { WATER } from "../../../wurm/colours.ts";
import { FLOOR, UNIT_METRES } from "./patch.ts";

/** Towards the sun, which is in the west as on the map. */
export const SUN = [-0.72, 0.6, 0.35] as const;

const vec3 = (colour: number): string => `vec3(${channels(colour)}) / 255.0`;

/** `ray` runs from the eye to the point that is being drawn. */
const PLACE = `
  varying vec3 ray;
  void place(vec4 point) {
    vec4 seen = modelViewMatrix * point;
    ray = seen.xyz * mat3(viewMatrix);
    gl_Position = projectionMatrix * seen;
  }`;

const AIR = `
  const vec3 SUN = vec3(${SUN});
  const vec3 HAZE = vec3(0.78, 0.86, 0.93);
  uniform sampler2D noiseTexture;
  uniform float visibility;
  varying vec3 ray;

  float noise(vec2 at) { return texture2D(noiseTexture, at / 128.0).r - 0.5; }

  vec3 sky(vec3 towards) {
    vec3 blue = mix(HAZE, vec3(0.27, 0.5, 0.85), 1.0 - exp(-3.5 * max(towards.y, 0.0)));
    return blue + vec3(0.5, 0.4, 0.22) * pow(max(dot(towards, SUN), 0.0), 24.0);
  }

  vec4 hazed(vec3 colour, float metres) {
    return vec4(mix(HAZE, colour, exp(-pow(metres / visibility, 1.4))), 1.0);
  }`;

/** A line of GLSL for each step of the ramp of the water's colours. */
const DEEPENING = WATER.slice(1).map(([depth, colour], i) => {
  const [from, to] = [WATER[i][0], depth].map((units) => (units * UNIT_METRES).toFixed(1));
  return `colour = mix(colour, ${vec3(colour)}, clamp((depth - ${from}) / (${to} - ${from}), 0.0, 1.0));`;
});

const SEA = `
  const float OPEN_DEPTH = 50.0;

  vec4 sea(vec3 bed, float depth) {
    vec3 towards = normalize(ray);
    float metres = cameraPosition.y / max(-towards.y, 1e-5);
    vec2 at = cameraPosition.xz + towards.xz * metres;
    vec3 colour = ${vec3(WATER[0][1])};
    ${DEEPENING.join("\n")}
    colour = mix(colour, bed, 0.7 * exp(-depth / 1.5));

    vec2 ripple = vec2(noise(at * vec2(0.9, 1.7)), noise(at.yx * 1.3)) + vec2(noise(at / 7.0), noise(at.yx / 9.0));
    vec3 normal = normalize(vec3(0.09 * ripple.x, 1.0, 0.09 * ripple.y));
    float grazing = pow(1.0 - max(dot(-towards, normal), 0.0), 5.0);
    return hazed(mix(colour, sky(reflect(towards, normal)), 0.03 + 0.6 * grazing), metres);
  }`;

type Shaders = Record<"vertexShader" | "fragmentShader", string>;

export const SKY_SHADERS: Shaders = {
  vertexShader: `
    varying vec3 ray;
    void main() {
      ray = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0) * mat3(viewMatrix);
      gl_Position = vec4(position.xy, 1.0, 1.0);
    }`,
  fragmentShader: `${AIR} ${SEA}
    void main() {
      vec3 towards = normalize(ray);
      vec2 at = 3.0 * towards.xz / (abs(towards.y) + 0.12);
      float cloud = noise(at * 0.7) + 0.5 * noise(at * 1.9) + 0.25 * noise(at * 4.3) + 0.12 * noise(at * 11.0);
      float white = 0.8 * smoothstep(0.05, 0.55, cloud) * smoothstep(0.02, 0.25, towards.y);
      white += smoothstep(0.9994, 0.9998, dot(towards, normalize(SUN)));
      vec4 below = sea(HAZE, OPEN_DEPTH);
      gl_FragColor = towards.y < 0.0 ? below : vec4(mix(sky(towards), vec3(1.0), white), 1.0);
    }`,
};

export const GROUND_SHADERS: Shaders = {
  vertexShader: `${PLACE}
    varying vec2 within;
    varying float skirt;
    void main() {
      within = position.xz;
      skirt = position.y == ${FLOOR}.0 ? -position.y : 0.0;
      place(vec4(position, 1.0));
    }`,
  fragmentShader: `${AIR} ${SEA}
    uniform sampler2D colours, heights;
    uniform float stepMetres, texels, extent;
    varying vec2 within;
    varying float skirt;
    void main() {
      vec3 point = cameraPosition + ray;
      vec2 at = point.xz;
      float coarse = noise(at / 2.3), fine = noise(at * 2.1);
      // A height is of a corner and a colour of a whole tile, whose edges are frayed here.
      float height = texture2D(heights, (within / stepMetres + 1.5) / texels).r;
      vec2 fray = 1.8 * vec2(coarse, noise(at.yx / 1.9)) + 0.7 * fine;
      vec3 colour = texture2D(colours, ((within + fray) / stepMetres + 1.0) / texels).rgb;
      colour *= 1.0 + 0.1 * noise(at / 17.0) + 0.1 * coarse + 0.13 * fine + 0.2 * noise(at * 13.0);
      if (skirt > 20.0) height = min(height, point.y);

      // The sea's bed sinks towards the map's edge, to meet the open sea with no seam.
      vec2 inside = min(at, extent - at) / extent;
      float offshore = (1.0 - smoothstep(0.0, 0.08, min(inside.x, inside.y))) * smoothstep(0.0, 3.0, -height);
      vec4 wet = sea(colour, mix(max(-height, 0.0), OPEN_DEPTH, offshore));
      float shore = fwidth(height) + 0.01;
      gl_FragColor = mix(wet, hazed(colour, length(ray)), smoothstep(-shore, shore, height));
    }`,
};

export const PLANT_SHADERS: Shaders = {
  vertexShader: `${PLACE}
    attribute float leafy;
    varying vec3 colour;
    void main() {
      vec3 facing = normalize(mat3(instanceMatrix) * normal);
      float light = 0.62 + 0.14 * facing.y + 0.46 * max(dot(facing, vec3(${SUN})), 0.0);
      colour = mix(vec3(0.38, 0.29, 0.2), instanceColor, leafy) * light * (0.8 + 0.3 * position.y);
      place(instanceMatrix * vec4(position, 1.0));
    }`,
  fragmentShader: `${AIR}
    varying vec3 colour;
    void main() {
      vec3 point = cameraPosition + ray;
      gl_FragColor = hazed(colour * (1.0 + 0.3 * noise(3.0 * point.xz + vec2(4.1, 5.3) * point.y)), length(ray));
    }`,
};
