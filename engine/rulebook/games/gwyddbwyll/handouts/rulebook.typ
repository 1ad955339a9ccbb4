#import "/paper/prose.typ": *
#show: handout

#booklet(data.chapters, lede: data.say.lede, cover: picture(data.cover, width: if imprint() == none { 100mm } else { 86mm }), unit: 0.17mm)
