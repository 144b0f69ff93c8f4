#include "model/profile_json.h"

#include "model/error.h"
#include "model/profile_builder.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace splitscope {
namespace {

using Json = nlohmann::json;

constexpr const char* kFormat = "splitscope.profile";
constexpr int kVersion = 1;
constexpr double kMaxCount = 1e18;

const Json* optionalField(const Json& object, const char* field) {
    const auto found = object.find(field);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json& requiredField(const Json& object, const char* field) {
    if (const auto* value = optionalField(object, field)) {
        return *value;
    }
    throw InputError("{} is missing", field);
}

double asNumber(const Json& value, const char* field) {
    if (!value.is_number()) {
        throw InputError("{} must be a number, but is a JSON {}", field, value.type_name());
    }
    return value.get<double>();
}

std::string asText(const Json& value, const char* field) {
    if (!value.is_string()) {
        throw InputError("{} must be text, but is a JSON {}", field, value.type_name());
    }
    return std::string(trimmed(value.get_ref<const std::string&>()));
}

const Json::array_t& asList(const Json& value, const char* field) {
    if (!value.is_array()) {
        throw InputError("{} must be a list, but is a JSON {}", field, value.type_name());
    }
    return value.get_ref<const Json::array_t&>();
}

std::string textField(const Json& object, const char* field) {
    const auto* value = optionalField(object, field);
    return value != nullptr ? asText(*value, field) : std::string();
}

std::optional<std::int64_t> countField(const Json& object, const char* field) {
    const auto* value = optionalField(object, field);
    return value != nullptr ? std::optional(wholeNumber(asNumber(*value, field), kMaxCount, field)) : std::nullopt;
}

std::vector<TensorSpec> tensorsField(const Json& object, const char* field) {
    const auto& value = requiredField(object, field);
    if (!value.is_object()) {
        return {{.bytes = asNumber(value, field)}};
    }
    std::vector<TensorSpec> tensors;
    for (const auto& item : value.items()) {
        tensors.push_back({std::string(trimmed(item.key())), asNumber(item.value(), field)});
    }
    return tensors;
}

std::vector<Shape> shapesField(const Json& op, const char* field) {
    std::vector<Shape> shapes;
    if (const auto* list = optionalField(op, field)) {
        for (const auto& dimensions : asList(*list, field)) {
            auto& shape = shapes.emplace_back();
            for (const auto& dimension : asList(dimensions, field)) {
                shape.push_back(wholeNumber(asNumber(dimension, field), kMaxTensorBytes, field));
            }
        }
    }
    return shapes;
}

Operator readOperator(const Json& op) {
    return {.type = asText(requiredField(op, "type"), "type"),
            .inputShapes = shapesField(op, "input_shapes"),
            .outputShapes = shapesField(op, "output_shapes"),
            .weightBytes = countField(op, "weight_bytes").value_or(0),
            .macs = countField(op, "macs")};
}

LayerSpec readLayer(const Json& layer) {
    LayerSpec spec;
    spec.name = asText(requiredField(layer, "name"), "name");
    spec.edgeMs = asNumber(requiredField(layer, "edge_latency_ms"), "edge_latency_ms");
    spec.cloudMs = asNumber(requiredField(layer, "cloud_latency_ms"), "cloud_latency_ms");
    spec.outputs = tensorsField(layer, "output_bytes");
    if (const auto* inputs = optionalField(layer, "inputs")) {
        spec.inputs.emplace();
        for (const auto& input : asList(*inputs, "inputs")) {
            spec.inputs->push_back(asText(input, "inputs"));
        }
    }
    if (const auto* op = optionalField(layer, "op")) {
        spec.op = atPlace("op", [&] { return readOperator(*op); });
    }
    return spec;
}

Basis readBasis(const Json& document) {
    const auto text = textField(document, "basis");
    const auto word = keyword(text);
    if (word == "measured") {
        return Basis::Measured;
    }
    if (word == "modelled" || word == "modeled") {
        return Basis::Modelled;
    }
    if (!word.empty()) {
        throw InputError("basis is \"{}\", but must be measured or modelled", text);
    }
    return Basis::Unstated;
}

Json parseDocument(std::string_view text) {
    Json document;
    try {
        document = Json::parse(text, nullptr, true, true);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw InputError("not valid JSON: {}", message.substr(message.find("] ") + 2, 200));
    }
    if (const auto format = textField(document, "format"); !format.empty() && keyword(format) != keyword(kFormat)) {
        throw InputError("format is \"{}\", not \"{}\"", format, kFormat);
    }
    if (const auto version = countField(document, "version").value_or(kVersion); version > kVersion) {
        throw InputError("version is {}, newer than the {} that this release reads; upgrade Splitscope", version,
                         kVersion);
    }
    return document;
}

Json tensorsJson(const Profile& profile, const std::vector<std::size_t>& indices, const std::string& owner) {
    if (indices.size() == 1 && profile.tensors[indices[0]].name == owner) {
        return profile.tensors[indices[0]].bytes;
    }
    Json sizes;
    for (const auto index : indices) {
        sizes[profile.tensors[index].name] = profile.tensors[index].bytes;
    }
    return sizes;
}

Json layerJson(const Profile& profile, const Layer& layer) {
    Json json{{"name", layer.name},
              {"edge_latency_ms", layer.edgeMs},
              {"cloud_latency_ms", layer.cloudMs},
              {"output_bytes", tensorsJson(profile, layer.outputs, layer.name)},
              {"inputs", Json::array()}};
    for (const auto input : layer.inputs) {
        json["inputs"].push_back(profile.tensors[input].name);
    }
    if (const auto& op = layer.op) {
        json["op"] = {{"type", op->type},
                      {"input_shapes", op->inputShapes},
                      {"output_shapes", op->outputShapes},
                      {"weight_bytes", op->weightBytes}};
        if (op->macs) {
            json["op"]["macs"] = *op->macs;
        }
    }
    return json;
}

} // namespace

Profile profileFromJson(std::string_view text) {
    const auto document = parseDocument(text);
    const auto& layers = asList(requiredField(document, "layers"), "layers");
    ProfileBuilder builder(tensorsField(document, "input_bytes"));
    std::size_t number = 0;
    for (const auto& layer : layers) {
        auto place = fmt::format("layer {}", ++number);
        if (const auto* name = optionalField(layer, "name"); name != nullptr && name->is_string()) {
            place += fmt::format(" \"{}\"", name->get_ref<const std::string&>());
        }
        atPlace(place, [&] { builder.add(readLayer(layer)); });
    }
    auto profile = std::move(builder).finish();
    profile.model = textField(document, "model");
    profile.basis = readBasis(document);
    profile.edgeDevice = textField(document, "edge_device");
    profile.cloudDevice = textField(document, "cloud_device");
    return profile;
}

std::string profileToJson(const Profile& profile) {
    std::vector<std::size_t> inputs;
    for (std::size_t index = 0; !profile.tensors[index].producer; ++index) {
        inputs.push_back(index);
    }
    Json json{{"format", kFormat},
              {"version", kVersion},
              {"model", profile.model},
              {"edge_device", profile.edgeDevice},
              {"cloud_device", profile.cloudDevice},
              {"input_bytes", tensorsJson(profile, inputs, kModelInput)}};
    if (profile.basis != Basis::Unstated) {
        json["basis"] = basisName(profile.basis);
    }
    for (const auto& layer : profile.layers) {
        json["layers"].push_back(layerJson(profile, layer));
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace splitscope
