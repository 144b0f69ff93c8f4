#include "model/error.h"
#include "runtime/chain.h"
#include "runtime/codec.h"
#include "runtime/exchange.h"
#include "runtime/image.h"
#include "runtime/models.h"
#include "runtime/tensor_wire.h"
#include "support/checks.h"

using namespace splitscope;
using namespace splitscope::test;

namespace {

Array roundTrip(const Array& array, Codec codec) {
    const auto encoded = encodeArray(array, codec);
    auto decoded = Array::allocate(array.element, array.shape);
    decodeArray(encoded.bytes, encoded.codec, decoded);
    return decoded;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

std::vector<double> preprocessed(const Shape& shape, const InputSettings& settings, const Frame& frame,
                                 Element element = Element::Float) {
    ModelBuilder builder(17, 1);
    builder.output(builder.node("Identity", {builder.input("x", shape, element)}), element);
    return Preprocessor(load(builder, "identity").graph, settings).inputsOf(frame).front().numbers();
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void codecsKeepTheirBoundsAtAnyLength() {
        std::mt19937 random(1);
        const std::map<Codec, double> bounds{{Codec::Raw, 0},
                                             {Codec::Zstd, 0},
                                             {Codec::Fp16, 0x1p-11},
                                             {Codec::Int8, 1 / 254.9},
                                             {Codec::Int4, 1 / 14.9}};
        for (const std::size_t count : {0, 1, 2, 7, 1023, 1024, 1025, 5001}) {
            std::vector<float> numbers(count);
            std::ranges::generate(numbers, [&] { return std::normal_distribution(3.0F, 20.0F)(random); });
            for (const auto& [codec, bound] : bounds) {
                const double error = relativeError(roundTrip(floats(numbers), codec), floats(numbers));
                QVERIFY2(error <= bound && (error > 0 || bound == 0 || count < 7), codecName(codec));
            }
        }
    }

    void whatALossyCodecCannotHoldGoesUnchanged() {
        auto indices = Array::allocate(Element::Int64, {2});
        std::ranges::copy(Shape{1'000'000'007, -1}, indices.as<std::int64_t>().begin());
        for (const auto codec : {Codec::Fp16, Codec::Int8, Codec::Int4}) {
            for (const auto& array :
                 {indices, floats({1.1F, -INFINITY, 2}), floats({NAN, 0.3F}), floats({3e38F, -3e38F, 1})}) {
                QCOMPARE(roundTrip(array, codec).bytes(), array.bytes());
            }
        }
        QCOMPARE(roundTrip(floats({70'000, 0.1F}), Codec::Fp16).numbers()[0], 70'000);
        QCOMPARE(roundTrip(floats({0, 5.3F, 0}), Codec::Int4).numbers()[2], 0);
    }

    void picturesAreResizedOrderedAndNormalisedAsStated() {
        using Numbers = std::vector<double>;
        const Frame wide{Frame::Kind::Pixels, {0, 1, 2, 10, 11, 12, 20, 21, 22, 30, 31, 32}, 4, 1};
        QCOMPARE(preprocessed({1, 3, 1, 2}, {{"std", "1"}}, wide), (Numbers{5, 25, 6, 26, 7, 27}));
        QCOMPARE(preprocessed({1, 3, 1, 2}, {{"std", "1"}, {"resize", "Crop"}}, wide),
                 (Numbers{10, 20, 11, 21, 12, 22}));
        QCOMPARE(preprocessed({1, 3, 1, 1}, {{"channels", "BGR"}, {"mean", "1, 2, 3"}, {"std", "2"}}, wide),
                 (Numbers{8, 7, 6}));
        const auto padded = preprocessed({1, 2, 4, 3}, {{"resize", "pad"}}, wide, Element::Uint8);
        QCOMPARE(padded[11], 32);
        QCOMPARE(Numbers(padded.begin() + 12, padded.end()), Numbers(12));
        VERIFY_NEAR(preprocessed({1, 1, 1, 1}, {}, wide)[0], 15.815 / 255, 1e-6);
        VERIFY_CONTAINS(errorOf([&] {
                            return preprocessed({1, 3, 1, 2}, {{"mean", "0,5"}}, wide);
                        }),
                        "one number, or three");
        VERIFY_CONTAINS(errorOf([&] { return preprocessed({1, 50}, {}, wide); }), "--raw tensors");
        VERIFY_CONTAINS(errorOf([&] { return decodeImage("\xFF\xD8\xFF"); }), "JPEG cannot be read");
        VERIFY_CONTAINS(errorOf([&] { return decodeImage("\x89PNG\r\n"); }), "PNG cannot be read");
        VERIFY_CONTAINS(errorOf([&] { return decodeImage("GIF89a"); }), "neither");
    }

    void sizesAreCheckedBeforeAnythingIsAllocated() {
        ModelBuilder builder(17, 1);
        builder.output(builder.node("Relu", {builder.convolution(builder.input("x", {1, 3, -1, -1}), 3, 4, 3)}));
        const auto network = load(builder, "open");
        const auto& graph = network.graph;
        const Preprocessor preprocessor(graph, {{"shape", "1x3x8x8"}});
        const LayerSet edge{true, false};
        Request request{edge, preprocessor.inputsOf(preprocessor.sample())};
        Chain(network, {edge}).run(edge, request.values);
        const auto body = pack(request, preprocessor.sample(), Codec::Int8, graph);
        const auto errorFor = [&](const std::string& sent) {
            return errorOf([&] { return unpackRequest(sent, {{keyOf(edge), edge}}, graph, preprocessor); });
        };
        QCOMPARE(errorFor(body), "nothing was thrown");
        VERIFY_CONTAINS(errorFor(replaced(body, "8,8]", "900000000,900000000]")), "over the limit");
        VERIFY_CONTAINS(errorFor(replaced(body, "8,8]", "-8,-8]")), "open dimension");
        VERIFY_CONTAINS(errorFor(replaced(body, "8,8]", "8,9]")), "where its shape needs");
        VERIFY_CONTAINS(errorFor(replaced(body, "[1,4,", "[1,5,")), "not as 1x4x?x?");
        VERIFY_CONTAINS(errorFor(body.substr(0, body.size() - 1)), "but holds");
        VERIFY_CONTAINS(errorFor(std::string(100'000, '[')), "nested too deeply");
        VERIFY_CONTAINS(errorOf([&] { return unpackCuts(packCuts({{false, true}}), graph); }), "not a cut");

        std::mt19937 random(1);
        int refused = 0;
        for (int turn = 0; turn < 3000; ++turn) {
            auto damaged = body;
            damaged[random() % damaged.size()] = static_cast<char>(turn % 2 == 0 ? random() : '0' + random() % 10);
            try {
                static_cast<void>(unpackRequest(damaged, {{keyOf(edge), edge}}, graph, preprocessor));
            } catch (const InputError&) {
                ++refused;
            }
        }
        QVERIFY(refused > 2500);
    }

    void messagesSurviveAnyPacketsAndOversizedOnesAreRefusedByTheirHead() {
        MessageReader reader(Message::Hello, Message::Cancel);
        std::vector<std::string> heard;
        const auto feed = [&](std::string_view bytes) {
            reader.feed(bytes, [&](Message, std::string_view payload) { heard.emplace_back(payload); });
        };
        for (const char byte :
             framed(Message::Hello, "one") + framed(Message::Cancel) + framed(Message::Part, "three")) {
            feed({&byte, 1});
        }
        QCOMPARE(heard, (std::vector<std::string>{"one", "", "three"}));
        VERIFY_CONTAINS(
            errorOf([&] { feed(framed(Message::Part, std::string(kMostPartBytes + 1, ' ')).substr(0, 5)); }),
            "over the limit");
        reader = {Message::Hello, Message::Cancel};
        VERIFY_CONTAINS(errorOf([&] { feed("GET / HTTP/1.1"); }), "does not speak");
    }
};

QTEST_GUILESS_MAIN(ExchangeTest)
#include "exchange_test.moc"
