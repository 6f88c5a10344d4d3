#pragma once

#include "domain/result.h"

// The language of what tr() returns. See docs/translations.md.
namespace cadre {

constexpr auto systemLanguage = "system"_L1;

// Those that have a catalogue, such as "en" and "zh_CN".
QStringList languages();
QString languageName(const QString &code); // in that language

// $CADRE_LANGUAGE, else the user's setting, else systemLanguage.
QString chosenLanguage();
// For the programs that start from now on.
Result<> chooseLanguage(const QString &code);
// The catalogue that a choice leads to.
QString resolvedLanguage(const QString &choice);

// Call it once, after the application object is made and before any tr().
void installLanguage(const QString &choice = chosenLanguage());

enum class Reader { User, Agent };

// Says who reads what this thread writes, until it is destroyed. Agents read English in every language.
class WordsFor
{
public:
    explicit WordsFor(Reader reader);
    ~WordsFor();
    Q_DISABLE_COPY_MOVE(WordsFor)

private:
    Reader m_before;
};

// Makes a text for the user, amid others that are for an agent.
#define FOR_USER(text)                                                                                                 \
    [&]() -> QString {                                                                                                 \
        const ::cadre::WordsFor reader(::cadre::Reader::User);                                                         \
        return text;                                                                                                   \
    }()

// Set in the environment of a client that acts for an agent, so that the orchestrator answers it in English.
constexpr auto agentClientVariable = "CADRE_FOR_AGENT";

} // namespace cadre
