// The one material. Faces are flat, so all light is worked out per vertex and the fragment stage
// has almost nothing to do, which is what keeps a software renderer quick.
// Colours are mixed as sRGB, as a painter would mix them, and made linear at the very end.

#import bevy_pbr::{mesh_functions, mesh_view_bindings::view}
#ifdef SHADOW_MAPS
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

struct Lamp {
    // xyz: position. w: reach.
    place: vec4<f32>,
    colour: vec4<f32>,
}

struct Light {
    toward_key: vec3<f32>,
    vignette: f32,
    key: vec3<f32>,
    fog_start: f32,
    sky: vec3<f32>,
    fog_end: f32,
    bounce: vec3<f32>,
    lamp_count: u32,
    fog: vec3<f32>,
    rim: f32,
    lamps: array<Lamp, 8>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> light: Light;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    // Shorter than a unit where the surface glows by itself.
    @location(1) normal: vec3<f32>,
    @location(5) colour: vec4<f32>,
}

struct Shaded {
    @builtin(position) clip: vec4<f32>,
    @location(0) colour: vec4<f32>,
#ifdef SHADOW_MAPS
    @location(1) in_shadow: vec3<f32>,
    // xyz: world position. w: view depth.
    @location(2) place: vec4<f32>,
    @location(3) normal: vec3<f32>,
#endif
}

fn lamplight(at: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    var sum = vec3(0.0);
    for (var i = 0u; i < light.lamp_count; i++) {
        let to_lamp = light.lamps[i].place.xyz - at;
        let distance = length(to_lamp) + 1e-3;
        let falloff = saturate(1.0 - distance / light.lamps[i].place.w);
        sum += light.lamps[i].colour.rgb * falloff * falloff * (0.6 + 0.4 * dot(normal, to_lamp) / distance);
    }
    return sum;
}

@vertex
fn vertex(in: Vertex) -> Shaded {
    let world_from_local = mesh_functions::get_world_from_local(in.instance);
    let at = world_from_local * vec4(in.position, 1.0);
    let turned = (world_from_local * vec4(in.normal, 0.0)).xyz;
    let normal = turned / (length(turned) + 1e-6);
    let matte = min(length(in.normal), 1.0);
    let tint = unpack4x8unorm(mesh_functions::get_tag(in.instance));

    var out: Shaded;
    out.clip = view.clip_from_world * at;
    let fog = saturate((out.clip.w - light.fog_start) / (light.fog_end - light.fog_start));
    let fill = mix(light.bounce, light.sky, 0.5 + 0.5 * normal.y) + lamplight(at.xyz, normal);
    let facing = max(dot(normal, light.toward_key), 0.0);
    // Bevels that catch the key at a grazing view get a bright edge.
    let grazing = 1.0 - abs(dot(normal, normalize(view.world_position - at.xyz)));
    let edge = light.key * light.rim * facing * facing * grazing;
    let lit = in.colour.rgb * (fill + light.key * facing) + edge;
    let glowing = in.colour.rgb * (1.0 - matte);
    out.colour = vec4(glowing + matte * mix(mix(lit, light.fog, fog), tint.rgb, tint.a), in.colour.a);
#ifdef SHADOW_MAPS
    out.in_shadow = glowing + matte * mix(mix(in.colour.rgb * fill, light.fog, fog), tint.rgb, tint.a);
    out.place = vec4(at.xyz, -out.clip.w);
    out.normal = normal;
#endif
    return out;
}

@fragment
fn fragment(in: Shaded) -> @location(0) vec4<f32> {
    var colour = in.colour.rgb;
#ifdef SHADOW_MAPS
    let sunlit = fetch_directional_shadow(0u, vec4(in.place.xyz, 1.0), in.normal, in.place.w, in.clip.xy);
    colour = mix(in.in_shadow, colour, sunlit);
#endif
    let from_centre = in.clip.xy / view.viewport.zw - 0.5;
    let outward = dot(from_centre, from_centre);
    colour *= 1.0 - light.vignette * 4.0 * outward * outward;
    // A cubic that is within a level of the sRGB curve, and far cheaper than a power.
    colour *= colour * (colour * 0.3053 + 0.6822) + 0.0125;
#ifdef ADDITIVE
    return vec4(colour * in.colour.a * in.colour.a, 0.0);
#else
    return vec4(colour, in.colour.a);
#endif
}
