#pragma once

#include "domain/team.h"
#include "domain/workflow.h"
#include "memory/layers.h"
#include "system/paths.h"

#include <functional>

namespace cadre {

// A part of a layer, which is given whole or not at all. Agents read only its text; the rest is FOR_USER.
struct Piece {
    QString title;
    QString text;
    bool essential = false;     // given whatever the budget
    QString withheld;           // why it may not be given
    std::optional<Owner> owner; // of a memory
    QString id;
};

// Whose prompt it is, and for what.
struct Occasion {
    CompanyPaths paths;
    Company company;
    QString project; // empty in a preview for a company that has none
    Agent agent;     // with its scope in this session
    Phase phase = Phase::Dispatch;
    QString run;                                                // empty in a preview
    QString topic;                                              // what memories and skills are matched to
    QMap<QString, int> budgets;                                 // by the layer's name
    std::function<QByteArray(const QString &file)> projectFile; // empty when there is no such file

    int budget(LayerKind layer) const { return budgets.value(nameOf(layer)); }
};

// The six layers. A layer that cannot be read is left out with the reason, so this never fails.
PromptGiven assemblePrompt(const Occasion &occasion, const QList<Piece> &task);

// Notes the session as a recipient of each memory in its prompt.
void noteRecipient(const Occasion &occasion, const QString &session, const PromptGiven &prompt);

// A sentence for each file of memories that the prompt lacks because it cannot be read.
QStringList memoryWarnings(const PromptGiven &prompt);

} // namespace cadre
