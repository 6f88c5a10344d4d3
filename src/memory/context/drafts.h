#pragma once

#include "memory/context/assembler.h"

// What each layer would hold, the most wanted first, were there no budget.
namespace cadre {

struct LayerDraft {
    QList<Piece> pieces;
    QString heading;           // left out when no piece is given
    QString tag;               // marks the pieces as material, and puts them on adjacent lines
    QList<LayerItem> unlisted; // counts of what was left out without becoming a piece
};

LayerDraft identityLayer(const Occasion &occasion);
LayerDraft toolsLayer(const Occasion &occasion);
LayerDraft skillsLayer(const Occasion &occasion);
LayerDraft companyLayer(const Occasion &occasion);
LayerDraft memoryLayer(const Occasion &occasion);

// The agent's, with their reasons in the user's language.
ScopeRules rulesOfPrompt(const Occasion &occasion);

// Why the agent may not be told what is at this path of the company; empty when it may.
QString whyHidden(const ScopeRules &rules, const QString &path);

} // namespace cadre
