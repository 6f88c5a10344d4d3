#include "memory/context/assembler.h"

#include "memory/context/drafts.h"
#include "memory/prompt_text.h"
#include "memory/shelf.h"
#include "system/language.h"

#include <QDateTime>

namespace cadre {

namespace {

constexpr qsizetype mostListedAsLeftOut = 50;

int tokensOf(const QString &text)
{
    return static_cast<int>((text.toUtf8().size() + 3) / 4);
}

QString framed(const LayerDraft &draft, const QStringList &texts)
{
    const QString body = draft.tag.isEmpty() ? brief::paragraphs(texts) : brief::tagged(draft.tag, texts.join(u'\n'));
    return body.isEmpty() ? body : brief::paragraphs({draft.heading, body});
}

void shortenLeftOut(QList<LayerItem> &items)
{
    if (items.size() <= mostListedAsLeftOut)
        return;
    LayerItem rest{.title = FOR_USER(Tr::tr("%1 more").arg(items.size() - mostListedAsLeftOut)),
                   .reason = FOR_USER(Tr::tr("They are over the budget, or outside the scope."))};
    while (items.size() > mostListedAsLeftOut)
        rest.tokens += items.takeLast().tokens;
    items.append(rest);
}

// Records what fits in the layer, and returns its text.
QString fill(PromptLayer &layer, const LayerDraft &draft)
{
    const auto costOf = [](const Piece &piece) { return tokensOf(piece.text + "\n\n"); };
    int room = layer.budget - tokensOf(framed(draft, {u"."_s}));
    for (const Piece &piece : draft.pieces)
        room -= piece.essential ? costOf(piece) : 0;

    QStringList texts;
    for (const Piece &piece : draft.pieces) {
        if (piece.text.trimmed().isEmpty() && piece.withheld.isEmpty())
            continue;
        LayerItem item{piece.title, tokensOf(piece.text), piece.withheld, piece.owner, piece.id};
        if (item.reason.isEmpty() && !piece.essential) {
            if (costOf(piece) <= room)
                room -= costOf(piece);
            else
                item.reason = FOR_USER(Tr::tr("It does not fit in the budget of %1 tokens.").arg(layer.budget));
        }
        (item.reason.isEmpty() ? layer.given : layer.leftOut).append(item);
        if (item.reason.isEmpty())
            texts.append(piece.text);
    }
    shortenLeftOut(layer.leftOut);
    layer.leftOut += draft.unlisted;
    return framed(draft, texts);
}

} // namespace

PromptGiven assemblePrompt(const Occasion &occasion, const QList<Piece> &task)
{
    PromptGiven prompt;
    QList<PromptLayer> layers;
    const auto add = [&](LayerKind kind, const LayerDraft &draft, QString &whole) {
        PromptLayer layer{.kind = kind, .budget = occasion.budget(kind)};
        const QString text = fill(layer, draft);
        if (!text.isEmpty() && !whole.isEmpty())
            whole += "\n\n";
        layer.tokens = tokensOf(text);
        layer.start = static_cast<int>(whole.size());
        layer.length = static_cast<int>(text.size());
        whole += text;
        layers.append(layer);
    };
    add(LayerKind::Identity, identityLayer(occasion), prompt.context);
    add(LayerKind::Tools, toolsLayer(occasion), prompt.context);
    add(LayerKind::Skills, skillsLayer(occasion), prompt.context);
    add(LayerKind::Company, companyLayer(occasion), prompt.context);
    add(LayerKind::Memory, memoryLayer(occasion), prompt.context);
    add(LayerKind::Task, {.pieces = task}, prompt.text);
    prompt.layers = {{"list", toJson(layers)}};
    return prompt;
}

void noteRecipient(const Occasion &occasion, const QString &session, const PromptGiven &prompt)
{
    const PromptLayer layer = layersOf(prompt).value(static_cast<qsizetype>(LayerKind::Memory));
    for (const Owner &owner : {Owner::user(), Owner::project(occasion.project), Owner::agent(occasion.agent.id)}) {
        QStringList ids;
        for (const LayerItem &item : layer.given) {
            if (item.owner == owner)
                ids.append(item.id);
        }
        // The transcript holds the same, so a failure loses only the way back from a memory.
        if (!ids.isEmpty())
            (void)Shelf(occasion.paths, owner)
                .noteGiven({occasion.run, session, occasion.agent.id, QDateTime::currentMSecsSinceEpoch()}, ids);
    }
}

QStringList memoryWarnings(const PromptGiven &prompt)
{
    const PromptLayer layer = layersOf(prompt).value(static_cast<qsizetype>(LayerKind::Memory));
    QStringList warnings;
    for (const LayerItem &item : layer.leftOut) {
        if (item.owner && item.id.isEmpty())
            warnings.append(Tr::tr("A file of memories was left out. %1").arg(item.reason.simplified()));
    }
    return warnings;
}

ScopeRules rulesOfPrompt(const Occasion &occasion)
{
    const WordsFor words(Reader::User);
    return {occasion.agent.id, occasion.agent.scope};
}

QString whyHidden(const ScopeRules &rules, const QString &path)
{
    const WordsFor words(Reader::User);
    const Ruling ruling = rules.decide(Access::Read, path);
    return ruling.allowed ? QString() : ruling.reason;
}

} // namespace cadre
