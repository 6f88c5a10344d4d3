#pragma once

#include <QThreadPool>
#include <QTimer>

#include <functional>

namespace cadre {

struct TypedDraft {
    QString text;
    QString addressee;

    bool operator==(const TypedDraft &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("text", self.text);
        field("addressee", self.addressee);
    }
};

// What the user has typed into one field and not sent. Each subject of the field has a file, so that neither going
// elsewhere nor closing the window loses it.
class TypedDrafts : public QObject
{
public:
    // `show` fills the field.
    explicit TypedDrafts(std::function<void(const TypedDraft &)> show);
    ~TypedDrafts() override;

    void switchTo(const QString &file);
    // Call at each change of the field.
    void keep(const TypedDraft &draft);
    // For a draft that has been sent, whether or not it is the one in the field.
    void discard(const QString &file);

private:
    void save();

    std::function<void(const TypedDraft &)> m_show;
    QString m_file;
    TypedDraft m_typed;
    TypedDraft m_saved;
    int m_switches = 0;
    QTimer m_pause;
    QThreadPool m_disk; // one thread, so that a read sees every earlier write
};

} // namespace cadre
