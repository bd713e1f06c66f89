#include "crest.glsl"
#include "lighting.glsl"

uniform sampler2D bounce;

centroid in vec3 place;
in vec3 grain_place;
centroid in vec3 facing;
centroid in vec3 albedo;
centroid in vec3 own_light;
centroid in vec3 lamplight;
flat in vec4 tint;
flat in vec3 state;
flat in int material;
out vec4 pixel;

// As in Material.
const int stone = 1;
const int wood = 2;
const int metal = 3;
const int ice = 4;
const int cloth = 5;
const int leaf = 6;
const int turf = 7;
const int sand = 8;

struct Surface {
  vec3 colour;
  vec3 normal;
  float gloss;
  float metallic;
  float glimmer;  // The light that comes through it, or glances off its nap.
};

Surface surface_of(vec3 colour) {
  vec3 n = normalize(facing);
  vec3 p = grain_place;
  vec2 sheet = abs(n.y) > 0.6 ? p.xz + p.y * 0.37 : vec2(p.x + p.z, p.y);
  vec4 fine = bumps(sheet * 11.0);
  vec4 broad = bumps(sheet * 2.3);
  Surface s = Surface(colour, n, 0.0, 0.0, 0.0);
  if (material == stone) {
    s.colour *= 0.8 + 0.26 * broad.g + 0.1 * fine.r + 0.1 * broad.b - 0.1 * unit(1.0 - broad.a * 14.0) * broad.r;
    s.normal = normalize(n + (vec3(broad.b, fine.g, broad.r) - 0.5) * 0.2);
    s.gloss = 0.05;
  } else if (material == wood) {
    float grain = bumps(vec2((p.x + p.z) * 34.0, p.y * 3.0) + broad.g).r;
    s.colour *= 0.74 + 0.44 * grain;
    s.gloss = 0.18;
  } else if (material == metal) {
    float patina = smoothstep(0.62, 0.8, broad.g + 0.2 * fine.r - 0.1);
    s.colour = mix(colour, vec3(0.2, 0.52, 0.42), patina * 0.3);
    s.normal = normalize(n + (fine.bgr - 0.5) * 0.09);
    s.gloss = s.metallic = 1.0 - 0.6 * patina;
  } else if (material == cloth) {
    s.colour *= 0.95 + 0.1 * fine.r;
    s.glimmer = 0.25;
  } else if (material == leaf) {
    s.colour *= mix(vec3(0.72, 0.84, 0.9), vec3(1.22, 1.14, 0.85), 0.55 * fine.b + 0.45 * broad.g);
    s.glimmer = 0.5;
    s.gloss = 0.08;
  } else if (material == turf) {
    float blades = bumps(p.xz * vec2(19.0, 17.0)).r;
    s.colour *= mix(vec3(0.82, 0.91, 0.95), vec3(1.14, 1.06, 0.88), bumps(p.xz * 1.1).g) * (0.88 + 0.14 * blades + 0.12 * broad.r);
  } else if (material == sand) {
    s.colour *= 0.9 + 0.1 * fine.r + 0.06 * sin((p.x - p.z) * 11.0 + broad.g * 14.0);
  }
  s.gloss = max(s.gloss, max(material == ice ? 1.0 : state.x, state.y * 0.7));
  return s;
}

void shade(vec3 coat, vec3 emitted) {
  if (place.y < lowest) discard;
  Surface s = surface_of(albedo * coat);
  vec3 n = s.normal;
  vec3 to_eye = normalize(eye - place);
  float sun = sun_on(place, normalize(facing));

  // The blurred view from above says how much stands over this point, and what colour the ground before it is.
  vec4 near = textureLod(bounce, (place.xz + facing.xz * 0.45 - bounce_place.xy) / bounce_place.zw, 0.0);
  float under = shadowed * (near.a - place.y);
  float wall = unit(1.0 - facing.y);
  float open = 1.0 - 0.6 * shadowed * smoothstep(0.0, 1.0, (under + 0.75 * wall) / (0.8 + 0.7 * wall));
  vec3 bounced = mix(sky_hue.rgb * 0.2, near.rgb, shadowed) * (0.42 * wall / (1.0 + 0.25 * max(-under, 0.0)));

  float direct = sun * mix(facing_sun(n), 0.5 + 0.5 * dot(n, to_sun), s.glimmer);
  vec3 light = sunlight() * direct * (0.7 + 0.3 * open) + skylight(n) * open + bounced;
  // Lights that crowd together add up to less than their sum, or they would bleach the ground.
  vec3 lamps = lamplight + shadowed * lamplight_on(place, n);
  lamps /= 1.0 + 0.45 * luma(lamps);
  // What words can move is lit a little more kindly than the scenery.
  light += standing_out * (0.14 + 0.34 * stars) * unit(dot(n, to_eye) + 0.3);
  vec3 colour = s.colour * light * (1.0 - 0.25 * s.metallic);

  vec3 mirrored = reflect(-to_eye, n);
  float glance = pow(1.0 - unit(dot(n, to_eye)), 3.0);
  vec3 sheen = sunlight() * sun * pow(unit(dot(mirrored, to_sun) * 0.5 + 0.5), 10.0) * 1.3 + sky_hue.rgb * unit(mirrored.y + 0.2) * (0.2 + glance) * open;
  colour += sheen * s.gloss * mix(vec3(0.4), s.colour * 1.5, s.metallic);
  colour += standing_out * smoothstep(0.18, 0.6, glance) * unit(n.y + 0.7) * mix(sun_hue.rgb, s.colour, 0.5) * 0.32;

  // Scenery is a little greyer than things. Out at sea it recedes, so that it is not taken for part of the puzzle.
  float apart = weathered * (1.0 - standing_out) * smoothstep(0.4, 1.6, metres_outside_level(place));
  colour = mix(colour, vec3(luma(colour)), 0.14 * weathered * (1.0 - standing_out));
  colour = mix(colour, mix(vec3(luma(colour)), shoal_hue.rgb, 0.5) * 0.8, 0.45 * apart);

  float past = past_wave(place);
  colour = mix(hushed(colour, past) + s.colour * lamps * 0.85 + own_light + emitted, tint.rgb, tint.a);
  pixel = vec4(crested(through_air(colour, place), vec2(past, crest.a), 2.5), 1.0);
}
