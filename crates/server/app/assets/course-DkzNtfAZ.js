import{Rr as e}from"./index-Bq2SxE1X.js";var t=JSON.parse(`[
{"id":"placing","steps":[
{"id":"first-man","position":".../.../.../....../.../.../... w 9 9 0","goal":"move","answers":["a7","d7","g7","g4","g1","d1","a1","a4","b6","d6","f6","f4","f2","d2","b2","b4","c5","d5","e5","e4","e3","d3","c3","c4"]},
{"id":"two-in-line","position":".../.W./.../....../.../..B/... w 8 8 0","goal":"threat","answers":["d7","b6","f6","d5"]},
{"id":"last-man","position":"WB./BWB/..W/.WBBW./WB./BW./B.W w 1 1 0","goal":"move","answers":["g7","g4","d1","a4","f2","c5","d5","e3"]}
]},
{"id":"mills","steps":[
{"id":"first-mill","position":"WW./.../.../.B..../.../..B/... w 7 7 0","goal":"mill 1","answers":["g7xf2","g7xb4"]},
{"id":"no-diagonals","position":"WB./W../.../.B..WW/B../.B./... w 5 5 0","goal":"mill 1","answers":["e4xd7","e4xd2","e4xb4","e4xc3"]},
{"id":"protected","position":"..B/.../WW./W...../.../BBB/... w 5 5 0","goal":"mill 1","answers":["e5xg7"]},
{"id":"all-protected","position":"W../.../.../W...../.../BBB/... w 6 6 0","goal":"mill 1","answers":["a1xf2","a1xd2","a1xb2"]}
]},
{"id":"sliding","steps":[
{"id":"first-slide","position":"W.B/.W./.../.BW.../..B/..W/.B. w 0 0 0","goal":"move","answers":["a7-d7","a7-a4","d6-d7","d6-b6","d6-f6","d6-d5","f2-f4","f2-d2","c4-c5","c4-c3"]},
{"id":"slide-to-mill","position":".../.WB/B../.BW..W/..B/.B./WW. w 0 0 0","goal":"mill 1","answers":["g4-g1xf6","g4-g1xd2","g4-g1xb4","g4-g1xc5","g4-g1xe3"]},
{"id":"reopen","position":".B./WWW/.../...B../B../..B/WB. w 0 0 0","goal":"mill 2","answers":[["b6-b4","d7-a7",["b4-b6xa7","b4-b6xd1","b4-b6xf2","b4-b6xe4","b4-b6xc3"]],["f6-f4","d7-a7",["f4-f6xa7","f4-f6xd1","f4-f6xf2","f4-f6xe4","f4-f6xc3"]]]}
]},
{"id":"flying","steps":[
{"id":"first-flight","position":"WW./.B./.../.BB.../..W/..B/..B w 0 0 0","goal":"mill 1","answers":["e3-g7xg1","e3-g7xd6","e3-g7xf2","e3-g7xb4","e3-g7xc4"]},
{"id":"fly-to-block","position":"W../.B./..W/.B..B./.../B../.W. w 0 0 0","goal":"safe 1","answers":["a7-b6","d1-b6","e5-b6"]},
{"id":"two-men","position":"W../B../.../...W.B/WW./.../.B. w 0 0 0","goal":"win 1","answers":["e4-e3xg4","e4-e3xd1","e4-e3xb6"]}
]},
{"id":"endings","steps":[
{"id":"blockade","position":"BBW/..W/.../BW...W/.../.../WWB w 0 0 0","goal":"win 1","answers":["f6-d6"]},
{"id":"last-exit","position":"BB./.W./.../BW..W./.../.../BW. w 0 0 0","goal":"win 2","answers":[["f4-g4","d7-g7",["d6-d7"]]]},
{"id":"hold-out","position":"W../.B./..W/.B...B/W../.BB/... w 0 0 37","goal":"draw 2","answers":[["a7-b2","g4-g7",["b2-a7","b2-d7","b2-g4","b2-g1","b2-d1","b2-a1","b2-a4","b2-b6","b2-f6","b2-f4","b2-c5","b2-d5","b2-e4","b2-e3","b2-d3","b2-c4","e5-a7","e5-d7","e5-g4","e5-g1","e5-d1","e5-a1","e5-a4","e5-b6","e5-f6","e5-f4","e5-c5","e5-d5","e5-e4","e5-e3","e5-d3","e5-c4","c3-a7","c3-d7","c3-g4","c3-g1","c3-d1","c3-a1","c3-a4","c3-b6","c3-f6","c3-f4","c3-c5","c3-d5","c3-e4","c3-e3","c3-d3","c3-c4"]],["e5-b2","g4-g7",["a7-d7","a7-g4","a7-g1","a7-d1","a7-a1","a7-a4","a7-b6","a7-f6","a7-f4","a7-c5","a7-d5","a7-e5","a7-e4","a7-e3","a7-d3","a7-c4","b2-d7","b2-g4","b2-g1","b2-d1","b2-a1","b2-a4","b2-b6","b2-f6","b2-f4","b2-c5","b2-d5","b2-e5","b2-e4","b2-e3","b2-d3","b2-c4","c3-d7","c3-g4","c3-g1","c3-d1","c3-a1","c3-a4","c3-b6","c3-f6","c3-f4","c3-c5","c3-d5","c3-e5","c3-e4","c3-e3","c3-d3","c3-c4"]],["c3-b2","g4-g7",["a7-d7","a7-g4","a7-g1","a7-d1","a7-a1","a7-a4","a7-b6","a7-f6","a7-f4","a7-c5","a7-d5","a7-e4","a7-e3","a7-d3","a7-c3","a7-c4","b2-d7","b2-g4","b2-g1","b2-d1","b2-a1","b2-a4","b2-b6","b2-f6","b2-f4","b2-c5","b2-d5","b2-e4","b2-e3","b2-d3","b2-c3","b2-c4","e5-d7","e5-g4","e5-g1","e5-d1","e5-a1","e5-a4","e5-b6","e5-f6","e5-f4","e5-c5","e5-d5","e5-e4","e5-e3","e5-d3","e5-c3","e5-c4"]]]}
]},
{"id":"cross-points","steps":[
{"id":"take-cross","position":".../.../.../....../.../.../... w 9 9 0","goal":"cross-point","answers":["d6","f4","d2","b4"]},
{"id":"last-cross","position":".../.W./.../.B..B./.../.../W.. w 7 7 0","goal":"cross-point","answers":["d2"]},
{"id":"slide-to-cross","position":"W.W/.B./B../.B.W../W../.B./B.W w 0 0 0","goal":"cross-point","answers":["e4-f4"]}
]},
{"id":"blocking","steps":[
{"id":"block-line","position":".../.W./.../.W..../.../.BB/... w 7 7 0","goal":"safe 1","answers":["b2"]},
{"id":"real-threat","position":"B.W/.B./.B./.W..W./B.B/.W./W.. w 0 0 0","goal":"safe 1","answers":["g7-d7"]},
{"id":"take-the-key","position":"B.B/W../.../....../WW./.../..B w 6 6 0","goal":"safe 1","answers":["e3xg7"]}
]},
{"id":"double-threat","steps":[
{"id":"fork","position":"W../.B./.../.B..../.../.../..W w 7 7 0","goal":"mill 2","answers":[["g7","d7",["g4xd7","g4xd6","g4xb4"]],["a1","d1",["a4xd1","a4xd6","a4xb4"]]]},
{"id":"cross-fork","position":".W./..W/.../.B..../..B/.../... w 7 7 0","goal":"mill 2","answers":[["d6","b6",["d5xb6","d5xb4","d5xe3"]]]},
{"id":"sliding-fork","position":"..W/.../B.W/.B..../..W/B.W/B.W w 0 0 0","goal":"mill 2","answers":[["f2-f4","a1-d1",["f4-g4xd1","f4-g4xb2","f4-g4xb4","f4-g4xc5","f4-e4xd1","f4-e4xb2","f4-e4xb4","f4-e4xc5"]]]}
]},
{"id":"swinging-mill","steps":[
{"id":"swing","position":"WWW/W.W/.../..B.B./.BB/B../B.. w 0 0 0","goal":"two-mills 2","answers":[["d7-d6xe3","a1-d1",["d6-d7xd1","d6-d7xf4","d6-d7xb2","d6-d7xd3","d6-d7xc4"]],["d7-d6xd3","a1-d1",["d6-d7xd1","d6-d7xf4","d6-d7xb2","d6-d7xe3","d6-d7xc4"]],["d7-d6xc4","a1-d1",["d6-d7xd1","d6-d7xf4","d6-d7xb2","d6-d7xe3","d6-d7xd3"]]]},
{"id":"build-swing","position":"B.B/..B/.B./..BBW./.../W../WWW w 0 0 0","goal":"two-mills 3","answers":[["d1-d2","f6-d6",[["f4-f2xd6","a7-d7",["d2-d1xd7","d2-d1xg7","d2-d1xd5","d2-d1xe4","d2-d1xc4"]]]],["f4-f2","f6-d6",[["d1-d2xd6","a7-d7",["d2-d1xd7","d2-d1xg7","d2-d1xd5","d2-d1xe4","d2-d1xc4"]]]]]},
{"id":"stop-swing","position":"BBB/B.B/.W./W...../W.W/..W/... w 0 0 0","goal":"safe 1","answers":["d5-d6"]}
]},
{"id":"mobility","steps":[
{"id":"make-room","position":"WB./.../WB./W....B/.BW/.../B.W w 0 0 0","goal":"free","answers":["a4-b4"]},
{"id":"hem-in","position":"BB./.W./W../B.B.W./B../W../..W w 0 0 0","goal":"restrict","answers":["b2-b4"]},
{"id":"squeeze","position":"BWB/.../.../.....W/WW./.../BWB w 0 0 0","goal":"win 3","answers":[["c3-c4","a7-a4",[["c4-b4","a4-a7",["b4-a4"]]]]]}
]},
{"id":"three-men","steps":[
{"id":"flying-fork","position":"W../..B/.W./.B..../.B./.../..W w 0 0 0","goal":"win 2","answers":[["g1-d7","f6-g7",["a7-d6xg7","a7-d6xb4","a7-d6xd3"]],["d5-g7","f6-d7",["a7-g4xd7","a7-g4xb4","a7-g4xd3"]],["d5-a1","f6-d1",["g1-a4xd1","g1-a4xb4","g1-a4xd3"]]]},
{"id":"against-flyer","position":"B../.W./..W/.W..W./W../..B/B.. w 0 0 0","goal":"safe 1","answers":["b4-a4"]},
{"id":"catch-flyer","position":"WWW/..W/.B./.B.W../B../.../... w 0 0 0","goal":"win 2","answers":[["g7-g4","b4-g7",["f6-f4xg7","f6-f4xd5","f6-f4xc3"]]]}
]}
]
`),n=t.findIndex(({id:e})=>e===`cross-points`),r={rules:t.slice(0,n),tactics:t.slice(n)};function i({id:t}){let n=e.course[t];if(!n)throw Error(`the lesson ${t} has no words`);return n}var a=e=>t[t.indexOf(e)+1];export{i,r as n,a as r,t};