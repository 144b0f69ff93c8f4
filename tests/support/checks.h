#pragma once

#include <QTest>

#include <cmath>
#include <string>

/// The message of the exception that `work` throws, or "nothing was thrown".
template <typename Work>
QString errorOf(const Work& work) {
    try {
        static_cast<void>(work());
    } catch (const std::exception& error) {
        return error.what();
    }
    return "nothing was thrown";
}

inline QString asQString(const QString& text) {
    return text;
}

inline QString asQString(const std::string& text) {
    return QString::fromStdString(text);
}

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole = asQString(text);                                                                         \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double got = (actual);                                                                                   \
        QVERIFY2(std::abs(got - (expected)) <= (tolerance), qPrintable(QString::number(got, 'g', 12)));                \
    } while (false)
