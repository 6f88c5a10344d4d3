#include "domain/commands/team_tools.h"
#include "domain/secrets.h"
#include "memory/context/drafts.h"
#include "memory/prompt_text.h"
#include "memory/ranking.h"
#include "memory/sharing.h"
#include "system/language.h"

namespace cadre {

namespace {

constexpr int tokensOfShortMemory = 20;
constexpr int rankedPastBudget = 50;
constexpr int longestTitle = 80;
constexpr double profileLead = 5; // after pins, and before all else

Piece memoryPiece(const Memory &memory, const Owner &owner)
{
    Memory shown = memory;
    if (owner.kind != Owner::Kind::Agent)
        shown.type += owner.kind == Owner::Kind::User ? " of the user" : " shared in the project";
    const QString title = SecretMask().apply(memory.content).simplified();
    return {.title = title.size() > longestTitle ? title.left(longestTitle - 1) + u'…' : title,
            .text = SecretMask().apply(brief::describe(shown)),
            .owner = owner,
            .id = memory.id};
}

QList<LayerItem> notRanked(const Result<Ranking> &ranking, const Shelf &shelf)
{
    if (!ranking)
        return {{.title = shelf.file(), .reason = ranking.error().text(), .owner = shelf.owner()}};
    QList<LayerItem> items;
    if (const qsizetype rest = ranking->candidates - ranking->best.size(); rest > 0)
        items.append({.title = FOR_USER(Tr::tr("%n further memories", nullptr, int(rest))),
                      .reason = FOR_USER(Tr::tr("They rank too low."))});
    if (ranking->elsewhere > 0) {
        items.append({.title = FOR_USER(Tr::tr("%1 from other projects").arg(ranking->elsewhere)),
                      .reason = FOR_USER(Tr::tr("They are not marked as general."))});
    }
    return items;
}

} // namespace

LayerDraft memoryLayer(const Occasion &occasion)
{
    QList<Owner> owners{Owner::user()};
    if (hasMemory(occasion.agent))
        owners.append(Owner::agent(occasion.agent.id));
    if (!occasion.project.isEmpty())
        owners.append(Owner::project(occasion.project));

    LayerDraft draft{.heading = brief::instructions(u"recall"_s), .tag = u"memories"_s};
    const qsizetype limit = occasion.budget(LayerKind::Memory) / tokensOfShortMemory + rankedPastBudget;
    QHash<QStringList, bool> mayKnow; // authors are few, and comparing scopes is slow
    std::multimap<double, Piece, std::greater<>> ranked;
    for (const Owner &owner : std::as_const(owners)) {
        const Shelf shelf(occasion.paths, owner);
        const Result<Ranking> ranking = rankMemories(shelf, occasion.topic, occasion.project, limit);
        draft.unlisted += notRanked(ranking, shelf);
        for (const auto &[memory, score] : ranking.value_or(Ranking()).best) {
            if (!mayKnow.contains(memory.reads))
                mayKnow.insert(memory.reads, readsAsMuch(occasion.agent.scope, memory.reads));
            Piece piece = memoryPiece(memory, owner);
            if (!mayKnow.value(memory.reads))
                piece.withheld = FOR_USER(Tr::tr("Its author could read files that are hidden from this agent."));
            ranked.emplace(score + (owner == Owner::user() ? profileLead : 0), piece);
        }
    }
    for (const auto &[score, piece] : ranked)
        draft.pieces.append(piece);
    return draft;
}

} // namespace cadre
