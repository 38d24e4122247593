/* Generated from js/ by `npm run build`. Do not edit. */
function i(e,t={},...n){let o=document.createElement(e);return w(o,t),o.append(...n),o}function w(e,t){for(let[n,o]of Object.entries(t)){let s=o===!0?"":String(
o);o==null||o===!1?e.removeAttribute(n):e.getAttribute(n)!==s&&e.setAttribute(n,s)}}function g(e,t){e.textContent!==t&&(e.textContent=t)}function M(e){e.matches(
":focus-within")&&e.closest(".cw")?.focus({preventScroll:!0})}function h(e,t){t||M(e),e.hidden=!t}function z(e,t){w(e,{"aria-disabled":t?null:"true"})}function V(e,t,n){return Math.max(t,Math.min(n,e))}function E(){let e;return t=>{let n=e;return e=JSON.stringify(
t)??"",e!==n}}var Te=200;function W(e,...t){let n=[Le(e),He(e),Ae(e),...t];return i("div",{class:"cw-notices","aria-live":"polite"},...n)}function Le(e){let{session:t}=e,n=i("span"),o=i(
"span",{"aria-hidden":"true",class:"cw-number"}),s=[i("span",{class:"cw-spinner"}),n,o,e.command("cancel")],a=i("div",{class:"cw-notice cw-busy",hidden:!0},...s),
r;return e.watch(({busy:c})=>{w(e.root,{"data-busy":c!==null}),g(n,t.text(c?.label)),g(o,c?.count?t.word("searched",{count:c.count}):""),c?r??=setTimeout(()=>h(
a,!0),Te):(clearTimeout(r),r=void 0,h(a,!1))}),a}function He(e){let t=i("div",{class:"cw-notice cw-warning"});return e.watch(()=>{let n=e.session.connection;h(t,
n!=="ready"),g(t,n==="ready"?"":e.session.word(n))}),t}function Ae(e){let t=i("code"),n=i("pre"),o=i("div",{class:"cw-notice cw-warning"},e.label("python_error"),
t,e.button("dismiss",()=>e.session.send({kind:"dismiss_error"})),i("details",{},i("summary",{},e.label("details")),n));return e.watch(({error:s})=>{h(o,s!==null),
g(t,s?.trim().split(`
`).at(-1)??""),g(n,s??"")}),o}var F="cardwidget-preferences",j=["winnable_only","difficulty","show_verdict"],_e=[...j,"safe_cards_up"],Oe={language:[null,"en","cs"],theme:[null,"light","dark"],
difficulty:[null,"easy","medium","hard"],scoring:[null,"standard","vegas"],turn_back_after:[null,1,2,3,5],card_size:[null,48,64,80,100,130]};function U(e){return Oe[e]??
[!1,!0]}function q(e,t){let n=X();for(let[o,s]of Object.entries({...t,...e.snapshot.usual})){let a=n[J(e,o)];U(o).includes(a)&&a!==s&&e.model.get(o)===s&&Y(e,o,
a)}}function G(e,t,n){Y(e,t,n),Ce({[J(e,t)]:n})}function Ce(e){try{localStorage.setItem(F,JSON.stringify({...X(),...e}))}catch{}}function Y({model:e},t,n){e.set(
t,n);try{e.save_changes()}catch{}}function J({snapshot:e},t){let n="kind"in e?String(e.kind):"";return(n==="patience"?_e:n.startsWith("cards")?j:[]).includes(t)?
`${n}:${t}`:t}function X(){try{return{...JSON.parse(localStorage.getItem(F)??"{}")}}catch{return{}}}function Q(e){return e.closest("[data-news]")!==null}function Z(e,t,n,o){let s=i("div",{class:"cw-notice cw-warning",role:"status"}),a=i("div",{"data-news":o}),
r=e.snapshot.replaced?.by;return e.watch(()=>g(s,e.word(r?"replaced_by":"replaced")),n),r&&t.getWidget(`anywidget:${r}`).then(c=>n.aborted?void 0:c.render({el:a,
signal:n})).catch(()=>{r=null,e.changed()}),i("div",{class:"cw-replaced"},s,a)}var ee=400;var Ie=600,Ve=250,Pe=["new_game","daily","restart","start","take_back"],H=class{constructor(t,n){this.model=t;this.signal=n;this.listen("change:_snapshot",()=>this.
receive()),this.listen("comm_live_update",()=>this.lose()),n.addEventListener("abort",()=>clearTimeout(this.lateTimer))}model;signal;client=Math.random().toString(
36).slice(2);connection="ready";envelope=()=>({});unanswered=[];serial=0;last={text:"",time:0};lateTimer;watchers=new Set;get snapshot(){return this.model.get("\
_snapshot")}get pending(){return this.unanswered.map(t=>t.intent)}get language(){return this.model.get("language")??P()}send(t,n=[]){let[o,s]=[this.last,{text:JSON.
stringify(t),time:performance.now()}];return this.last=s,s.text===o.text&&s.time-o.time<ee&&Pe.includes(t.kind)?Promise.resolve():new Promise(r=>{this.tell(t,n)&&
(this.unanswered.push({intent:t,serial:this.serial,answered:r}),this.lateTimer??=setTimeout(()=>this.setConnection("waiting"),Ie)),this.changed()})}tell(t,n=[]){
let o={client:this.client,serial:++this.serial,base:this.snapshot.revision};try{return this.model.send({...this.envelope(),...t,...o},void 0,n),!0}catch{return this.
lose(),!1}}askWhileOwed(){let t,n=0,o=()=>{this.tell({kind:"poll"})&&(n=this.serial)},s=()=>{clearTimeout(t);let a=(this.snapshot.answered[this.client]??n)<n;this.
snapshot.owed&&!a&&(t=setTimeout(o,Ve))};this.listen("change:_snapshot",s),this.signal.addEventListener("abort",()=>clearTimeout(t))}watch(t,n=this.signal){this.
watchers.add(t),n.addEventListener("abort",()=>this.watchers.delete(t)),t()}changed(){for(let t of this.watchers)t()}listen(t,n){this.model.on(t,n),this.signal.
addEventListener("abort",()=>this.model.off(t,n))}word(t,n={}){let o=this.entry(t);if(typeof o=="object"&&!Array.isArray(o)){let s=new Intl.PluralRules(this.language).
select(Number(n.count));o=o[s]??o.other??t}return String(o).replace(/\{(\w+)\}/g,(s,a)=>(n[a]??"").toLocaleString(this.language))}figure(t){return .5.toLocaleString(
this.language).includes(",")?t.replace(/(\d), /g,"$1; ").replace(/(\d)\.(\d)/g,"$1,$2"):t}own(t){return String(this.model.get("_words")[this.language][`own:${t}`]??
t)}list(t){let n=this.entry(t);return Array.isArray(n)?n:[]}text(t){return t?.[this.language]??""}entry(t){return this.model.get("_words")[this.language][t]??t}receive(){
let t=this.snapshot.answered[this.client]??0,n=this.unanswered.filter(o=>o.serial<=t);this.unanswered=this.unanswered.filter(o=>o.serial>t);for(let o of n)o.answered();
this.unanswered.length===0?this.setConnection("ready"):this.changed()}lose(){this.unanswered=[],this.setConnection("dead")}setConnection(t){clearTimeout(this.lateTimer),
this.lateTimer=void 0,this.connection=t,this.changed()}};function P(){return navigator.languages.map(t=>t.slice(0,2)).find(t=>t==="en"||t==="cs")??"en"}function te(){let e=new Date;return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function ne(e,t){let n=URL.createObjectURL(new Blob([t]));i("a",{href:n,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(n),1e4)}var Ke={plus:"M12 5v14M5 12h14",calendar:"M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",undo:"M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",redo:"m15 5 5 5-5 5M20 10H10a5 5 0 \
0 0 0 10h3",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",menu:"M4 7h16M4 12h16M4 17h16",question:"M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 \
3.1M12 19v.1",chart:"M5 20v-8M12 20V5M19 20v-5",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",first:"M6 5v14M18 5l-8 7 8 7",last:"M18 5v14M6 5l8 7-8 7",previous:"\
m15 5-7 7 7 7",next:"m9 5 7 7-7 7"};function oe(e){let t=document.createElementNS("http://www.w3.org/2000/svg","svg"),n=document.createElementNS("http://www.w3.\
org/2000/svg","path");return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("class","cw-icon"),t.setAttribute("aria-hidden","true"),n.setAttribute("d",Ke[e]),
t.append(n),t}var Ne="textarea, input:not([type=checkbox], [type=range])",Re="button, input, select, textarea, summary, a[href], [tabindex]";function re(e,t,n){let o;e.addEventListener(
"focusin",r=>{o=x(r).value});let s=r=>{let c=r.composedPath().filter(Be);if(c[0]!==e||De(r))return;r.stopImmediatePropagation();let l=c.at(-1);if(r.key==="Tab")
$e(r,x(r).closest("dialog")??l)&&t.onWrap();else if(r.ctrlKey&&r.key.toLowerCase()==="m")r.preventDefault(),l.nextElementSibling.focus({preventScroll:!0});else if(A(
r)&&x(r).matches(Ne)){let m=x(r).value!==o;A(r)==="undo"&&!m&&r.preventDefault()}else(t.handle(r)||!ze(r))&&r.preventDefault()},a=r=>{r.inputType.startsWith("hi\
story")&&r.composedPath().includes(e)&&r.stopImmediatePropagation()};window.addEventListener("beforeinput",a,{capture:!0,signal:n}),window.addEventListener("key\
down",s,{capture:!0,signal:n})}function $e(e,t){let n=c=>c.tabIndex>=0&&c.checkVisibility()&&!c.closest("[inert]"),o=[...t.querySelectorAll(Re)].filter(n),s=x(e),
a=e.shiftKey?Node.DOCUMENT_POSITION_PRECEDING:Node.DOCUMENT_POSITION_FOLLOWING,r=o.filter(c=>s.compareDocumentPosition(c)&a);return e.preventDefault(),(r.length>
0?r:o).at(e.shiftKey?-1:0)?.focus(),r.length===0}function A(e){if(!(e.ctrlKey||e.metaKey)||e.altKey)return null;let t=e.key.toLowerCase();return t==="z"?e.shiftKey?
"redo":"undo":t==="y"?"redo":null}function se(e){return x(e).matches("[type=range]")?/^(Arrow|Page|Home|End)/.test(e.key):x(e).matches("textarea, select, input:\
not([type=checkbox])")}function x(e){return e.composedPath()[0]}function Be(e){return e instanceof Element&&e.classList.contains("cw")}function De(e){if(e.key===
"Enter"&&e.shiftKey)return!0;let t=se(e)&&(e.altKey||/^([acvx]|Arrow.*)$/.test(e.key)),n=A(e)||t||e.ctrlKey&&/^m$/i.test(e.key);return(e.ctrlKey||e.metaKey)&&!n}
function ze(e){return A(e)?!1:se(e)||/^F\d+$/.test(e.key)?!0:x(e).matches(".cw-scrolls")?/^(Arrow|Page|Home|End)/.test(e.key):(e.key==="Enter"||e.key===" ")&&x(
e).matches("button, input, summary")}var We=110,S=8,Fe=90,je=Array.from({length:101},(e,t)=>t/100);function K(){return window.self!==window.top&&document.fullscreenElement===null}function Ue(){return K()?
screen.availHeight-We:window.innerHeight}function ce(e,t){let n=()=>e.style.setProperty("--screen",`${Ue()}px`);K()&&(n(),window.addEventListener("resize",n,{signal:t}))}
var _=class{constructor(t,n){this.root=t;let o=s=>{let{boundingClientRect:a,intersectionRect:r}=s.at(-1);[this.top,this.bottom]=r.height?[r.top-a.top,r.bottom-a.
top]:[0,0],this.onChange()};this.observer=new IntersectionObserver(o,{threshold:je}),n.addEventListener("abort",()=>this.observer.disconnect()),window.addEventListener(
"scroll",()=>this.look(),{capture:!0,passive:!0,signal:n}),window.addEventListener("resize",()=>this.look(),{signal:n}),this.look()}root;top=0;bottom=Number.POSITIVE_INFINITY;onChange=()=>{};observer;look(){
this.observer.disconnect(),this.observer.observe(this.root)}get room(){let{top:t,bottom:n}=this.root.getBoundingClientRect();return!K()||this.bottom===0?{top:0,
bottom:window.innerHeight}:{top:t+this.top,bottom:Math.min(n,t+this.bottom,window.innerHeight)}}float(t,n,o){let{room:s}=this,{style:a}=t,r=document.documentElement.
clientWidth;a.maxWidth=`${Math.min(this.root.offsetWidth,r)-2*S}px`,a.maxHeight=`${s.bottom-s.top-2*S}px`;let{offsetWidth:c,offsetHeight:l}=t;a.left=`${V(n(c),S,
r-c-S)}px`,a.top=`${V(o,s.top+S,s.bottom-l-S)}px`}},ae=".cw-foot, .cw-notices",qe=".cw-pile, .cw-grid button",Ge="button, input, select",Ye=4e3;function le(e,t){
let n=new WeakMap,o=a=>[...e.querySelectorAll(a)].filter(r=>r.closest(".cw")===e);function s(a,r){if(n.get(a)?.news!==r){let c={news:r,fresh:!0};n.set(a,c),setTimeout(
()=>{c.fresh=!1,t.look()},Ye)}return n.get(a)?.fresh??!1}t.onChange=()=>{let a=e.getBoundingClientRect().top,r=d=>{let{top:u,bottom:p}=d.getBoundingClientRect();
return{top:u-a,bottom:p-a}},c=d=>o(d).filter(u=>!u.closest(ae)&&u.checkVisibility()).map(r),l=[];function m(d,u){let p=Math.min(t.bottom,...l.map(({top:y})=>y)),
f=(y,k)=>y<=t.bottom&&y-u>=t.top&&!k.some(Me=>ie(Me,y,u)),b=[...c(qe),...l];if(f(p,[...b,...c(Ge)]))return p;let v=d.matches(".cw-foot")?d.querySelector(".cw-me\
ssage span"):d.textContent;return v?[p,...b.map(({top:y})=>y)].sort((y,k)=>k-y).find(y=>f(y,b))??(s(d,v)&&f(p,[])?p:void 0):void 0}for(let d of o(ae).reverse()){
let u=Number.parseFloat(d.style.translate.split(" ")[1]??"0"),{top:p,bottom:f}=r(d),[b,v]=[f-p,f-u],L=t.bottom-b>=t.top+Fe,y=(v>t.bottom+.5||l.some(k=>ie(k,v,b)))&&
L&&Je(d)?m(d,b):void 0;d.style.translate=y===void 0?"":`0 ${Math.floor(y-v)}px`,d.toggleAttribute("data-lifted",y!==void 0),y!==void 0&&l.push({top:y-b,bottom:y})}}}
function ie(e,t,n){return e.top<t-1&&e.bottom>t-n+1}function Je(e){return[...e.children].some(t=>t.checkVisibility()&&t.textContent!=="")}var Xe='body[data-jp-theme-light="false"], body.dark, body.vscode-dark, html[theme="dark"]';function de(){return document.querySelector(Xe)?"dark":"light"}function pe(e,t){
let n=new MutationObserver(e),o=["data-jp-theme-light","class","theme"];n.observe(document.body,{attributeFilter:o}),n.observe(document.documentElement,{attributeFilter:o}),
t.addEventListener("abort",()=>n.disconnect())}var Qe=4,Ze=4e3,O=class{constructor(t,n,o){this.session=t;this.signal=o;let s={class:`cw cw-${n}`,tabindex:-1,role:"group"};this.root=i("div",s,this.body,this.voice);
let a=()=>w(this.root,{lang:t.language,"aria-label":t.word("name"),"data-theme":t.model.get("theme")??de(),"data-connection":t.connection,"data-pending":t.pending.
length});this.watch(a),pe(a,o);let r=c=>this.soleHandler?.(c)??this.keyHandlers.some(l=>l(c));re(this.root,{handle:r,onWrap:()=>this.showWayOut()},o),ce(this.root,
o),this.sight=new _(this.root,o),le(this.root,this.sight),this.watch(()=>this.sight.look())}session;signal;root;body=i("div",{class:"cw-body"});exit=i("div",{class:"\
cw-exit",tabindex:-1});sight;voice=i("div",{class:"cw-voice","aria-live":"polite"});keyHandlers=[];soleHandler=null;showWayOut(){if(this.body.inert)return;let t=i(
"p",{class:"cw-way-out","aria-hidden":"true"},this.session.word("way_out"));t.style.top=`${this.sight.top}px`,this.root.querySelector(":scope > .cw-way-out")?.remove(),
this.root.append(t),this.announce(this.session.word("way_out")),setTimeout(()=>t.remove(),Ze)}watch(t){this.session.watch(()=>t(this.session.snapshot),this.signal)}onKey(t){
this.keyHandlers.unshift(t)}takeKeys(t){this.soleHandler=t}announce(t){this.voice.append(i("p",{},t)),this.voice.children.length>Qe&&this.voice.firstElementChild?.
remove()}forgetAnnouncements(){this.voice.replaceChildren()}label(t,n={}){let o=i("span",n);return this.watch(()=>g(o,this.session.word(t))),o}name(t,n){return this.
watch(()=>w(t,{"aria-label":this.session.word(n)})),t}button(t,n,o={}){let s=o.icon?[oe(o.icon)]:[];return T(o.class??"cw-button",n,...s,this.label(t))}command(t,n={}){
let o=this.button(t,()=>this.session.send({kind:t}),n);return o.hidden=this.isOff(t),o}isOff(t){return this.session.snapshot.off?.includes(t)??!1}};function T(e,t,...n){
let o=i("button",{type:"button",class:e},...n);return o.addEventListener("click",t),o}function me(e){let t={language:null,theme:null,...e.preferences};return()=>{let n,o,s,a=!1;async function r(){n.askWhileOwed(),q(n,t);let m={kind:"hello",language:P(),
today:te()};n.tell({...m,...await e.greeting?.(o,n)})}function c(){n.listen("change:_snapshot",()=>{n.snapshot.admitted===n.client&&(s??=r())}),n.tell({kind:"kn\
ock"})}async function l(m,d,u){if(n.snapshot.replaced)return[Z(n,d,u,a)];if(Q(m)?a||c():s??=r(),a=!0,await s,u.aborted)return[];let p=new O(n,e.name,u);return e.
draw(p,o,d),[p.root,p.exit]}return{initialize({model:m,signal:d}){n=new H(m,d),n.listen("msg:custom",u=>{u.client===n.client&&ne(u.name,u.text)});for(let u of[...Object.
keys(t),...e.switches??[]])n.listen(`change:${u}`,()=>n.changed());o=e.share(n)},render({el:m,signal:d,host:u}){let p=E(),f;n.watch(async()=>{if(!p([n.snapshot.
replaced]))return;f?.abort(),f=new AbortController;let b=f.signal,v=await l(m,u,AbortSignal.any([d,b]));b.aborted||(m.append(...v),b.addEventListener("abort",()=>{
for(let L of v)L.remove()}))},d)}}}}function et(e,t,n){return i("label",{class:"cw-item cw-field"},e.label(t),n)}function C(e,t){let n=i("input",{type:"checkbox"});return n.addEventListener("chang\
e",()=>G(e.session,t,n.checked)),e.watch(()=>{n.checked=e.session.model.get(t)}),et(e,t,n)}function he(e){let{session:t}=e,n=i("div",{class:"cw-frame cw-scrolls",tabindex:0,role:"group"}),o=E(),s="";e.watch(({active:c,lit:l,numbers:m})=>{let d=t.text(
t.model.get("_diagram"));d!==s&&tt(e,n,d),s=d;let u=m?[...c,String(m.state)]:c;for(let p of n.querySelectorAll("[data-state]"))p.classList.toggle("current",u.includes(
p.dataset.state??""));for(let p of n.querySelectorAll("[data-row]")){let{row:f,source:b}=p.dataset,v=l?.rows.includes(Number(f))&&(!b||Number(b)===l.source);p.classList.
toggle("fired",!!(v&&l?.accepted)),p.classList.toggle("refused",!!(v&&!l?.accepted))}o([u,d.length])&&ue(n)});let a=c=>{let l=N(x(c));return l!==void 0&&t.send(
{kind:"fold",state:l}),l!==void 0};n.addEventListener("click",a),e.onKey(c=>["Enter"," "].includes(c.key)&&a(c));let r=new ResizeObserver(()=>ue(n));return r.observe(
n),e.signal.addEventListener("abort",()=>r.disconnect()),e.name(n,"diagram")}function tt(e,t,n){let o=N(t.querySelector(":focus")),s=new DOMParser().parseFromString(
n,"image/svg+xml").documentElement;t.firstElementChild&&M(t.firstElementChild),t.replaceChildren(s);for(let a of["width","height"])e.root.style.setProperty(`--d\
iagram-${a}`,s.getAttribute(a));for(let a of s.querySelectorAll(".cw-fold-sign")){let r=N(a)??"";s.setAttribute("role","group"),w(a,{role:"button",tabindex:0,"a\
ria-label":e.session.word("fold",{state:r}),"aria-expanded":String(a.matches(".cw-open *"))}),r===o&&a.focus({preventScroll:!0})}}function N(e){return e?.closest(
".cw-fold-sign")?.closest("[data-state]")?.dataset.state}function fe(e){let{session:t}=e,n=e.name(i("ol",{class:"cw-steps cw-scrolls",tabindex:0}),"steps");return e.
watch(({steps:o})=>{let s=(o??[]).map(({kind:a,name:r})=>i("li",{"data-step":a},t.word(`step_${a}`,{name:r})));n.replaceChildren(...s),h(n,o!==null),e.root.toggleAttribute(
"data-chart",o!==null)}),n}function ue(e){let t=e.querySelector(".current:not(.cw-open)")?.getBoundingClientRect();if(!t)return;let{left:n,right:o,top:s,bottom:a}=e.
getBoundingClientRect();(t.left<n||t.right>o)&&(e.scrollLeft+=(t.left+t.right-n-o)/2),(t.top<s||t.bottom>a)&&(e.scrollTop+=(t.top+t.bottom-s-a)/2)}function we(e){
let{session:t}=e,n=i("b",{"data-caption":!0}),o=i("code"),s=i("p",{class:"cw-outcome",role:"status"});e.watch(({caption:r,numbers:c,data:l,lit:m,message:d,replay:u})=>{
let p=u?.showsYours?null:c;g(n,t.text(r)),g(o,p?nt(e,p):`${t.word("data")}: ${l}`),h(o,p!==null||l!==null);let f=m?`${t.text(m.event)}: ${t.text(m.outcome)}`:"";
g(s,d?t.text(d.text):f),o.title=o.textContent??"",s.title=s.textContent??"",s.classList.toggle("cw-refused",d!==null||m?.accepted===!1)});let a=i("p",{class:"cw\
-now"},i("span",{},e.label("state"),": ",n),o);return i("div",{},a,s)}function nt({session:e},{state:t,player:n,phase:o}){return o===null?e.word("no_game"):`sta\
te = 4 * player + phase = 4 * ${n} + ${o} = ${t}`}function ge(e){let t=e.name(i("ol",{class:"cw-tags"}),"tags");e.watch(({numbers:o})=>{let s=o?.tags??[],a=r=>i(
"li",{"data-sign":Math.sign(r)},r>0?`+${r}`:`${r}`.replace("-","−"));t.replaceChildren(...s.map(a)),t.style.setProperty("--columns",String(o?.columns)),h(t,s.
length>0)});let n=["unrolled","show_tags"].map(o=>C(e,o));return e.watch(({replay:o})=>h(n[0],!o?.showsYours)),i("div",{},i("div",{class:"cw-options"},...n),t)}function R(e,t){let n=i("div");return t.getWidget(e.session.model.get("_game")).then(o=>o.render({el:n,signal:e.signal})),e.watch(({past:o})=>w(n,{inert:o!==null})),
i("div",{class:"cw-stack"},n,ot(e))}function $(e){let{session:t}=e,n=t.snapshot.events.map(({label:a,field:r},c)=>{let l=i("input",{type:"text",placeholder:r,maxlength:200}),
m=()=>t.send({kind:"fire",event:c,text:l.value}),d=T("cw-button cw-primary",m,a);return r?(w(l,{"aria-label":`${a}: ${r}`,size:Math.max(r.length,4)}),e.watch(()=>w(
l,{title:t.word("argument")})),e.onKey(u=>{let p=u.key==="Enter"&&x(u)===l;return p&&m(),p}),i("span",{class:"cw-argument"},d,l)):d}),o=t.snapshot.replay?[]:[e.
command("restart")],s=i("div",{class:"cw-options",role:"group"},...n,...o);return e.name(s,"events")}function B(e){let t=()=>e.session.send({kind:"visit",number:null}),
n=e.button("back_to_now",t,{class:"cw-button cw-primary"});return e.watch(({visited:o})=>h(n,o!==null)),n}function ot(e){let{session:t}=e,n=i("strong"),o=i("img"),
s=i("div",{class:"cw-panel cw-past"});return s.append(i("div",{class:"cw-row"},n,B(e)),o),e.watch(({visited:a,past:r})=>{let c=t.word("past",{number:a??0});h(s,
a!==null),h(o,r!==null),g(n,c),w(o,{alt:c,src:I(r)})}),s}function be(e){let{session:t}=e,n=i("p"),o=(t.snapshot.replay?.events??[]).map(r=>i("code",{},r)),s=e.command(
"next_event",{icon:"next",class:"cw-button cw-primary"});e.watch(({replay:r})=>{let{shown:c=0,done:l=0}=r??{};g(n,t.text(r?.reason));for(let[m,d]of o.entries())
w(d,{"data-done":m<c});z(s,l<o.length)});let a=i("div",{class:"cw-options"},s,...o,e.command("restart"));return t.snapshot.replay?.diagrams===2&&a.append(C(e,"s\
how_yours")),i("div",{class:"cw-panel cw-replay"},n,a)}function ye(e){let{session:t}=e,[n,o,s]=[i("strong"),i("code"),i("p",{class:"cw-how"})],a=i("img");return e.
watch(({replay:r})=>{let c=r?.yours,l=c?.state??null,m=l===null?t.word("yours_stateless"):t.word("yours",{state:l});g(n,m),g(s,c?t.text(c.how??void 0):t.word("y\
ours_stopped")),h(s,!(c&&r?.showsYours)),g(o,c?.data??""),h(o,!!c?.data),c&&w(a,{alt:m,src:I(c.picture)}),w(a,{"data-stale":!c}),h(a,a.hasAttribute("src"))}),i(
"div",{class:"cw-panel cw-version cw-yours"},n,o,s,a)}function xe(e){let{session:t}=e,[n,o,s]=[i("strong"),i("code"),i("img")];return e.watch(({replay:a})=>{let r=a?.
real,c=r?.state?t.text(r.state):null,l=c===null?t.word("real_stateless"):t.word("real",{state:c});g(n,l),g(o,r?.data??""),h(o,!!r?.data),w(s,{alt:l,src:I(r?.picture)}),
h(s,!!r?.picture)}),i("div",{class:"cw-panel cw-version cw-real"},n,o,s)}function ve(e){let t=i("img",{class:"cw-data"});return e.watch(({table:n})=>{w(t,{alt:e.
session.word("table"),src:I(n)}),h(t,n!==null)}),t}function I(e){return e?`data:image/svg+xml,${encodeURIComponent(e)}`:null}function D(e,{leadsBack:t}){let{session:n}=e,o=e.name(i("ol",{class:"cw-log"}),"log"),s=e.label("empty_log",{class:"cw-soft"}),a=new Map,r=E();function c({number:m,
event:d,outcome:u,accepted:p}){let f=()=>n.send({kind:"visit",number:m}),b=[i("span",{class:"cw-number cw-soft"},String(m)),i("b",{},n.text(d)),i("span",{class:p?
null:"cw-refused"},n.text(u))];return i("li",{"data-entry":m},T("cw-item",f,...b))}e.watch(({log:m,visited:d})=>{let u=new Map(m.map(p=>[JSON.stringify([p,n.language]),
p]));for(let[p,f]of a)u.has(p)||(M(f),f.remove(),a.delete(p));for(let[p,f]of u){a.has(p)||a.set(p,o.insertBefore(c(f),o.firstChild));let b=f.number===d?"true":null;
w(a.get(p)?.firstElementChild,{"aria-current":b})}h(s,m.length===0),h(o,m.length>0),r(d)&&d===null&&(o.scrollTop=0)});let l=i("div",{class:"cw-row"},i("strong",
{},e.label("log")));return t&&l.append(B(e)),i("div",{class:"cw-panel cw-history"},l,s,o)}var fn=me({name:"machine",switches:["unrolled","show_tags","show_yours","_diagram"],share:()=>null,draw(e,t,n){let o=e.session.snapshot.replay?st(e,n):rt(e,n);e.
body.append(...o,W(e))}});function rt(e,t){let n=!!e.session.model.get("_game"),o=Ee(e),s=[D(e,{leadsBack:!n}),Se(e)];if(n){let r=i("div",{class:"cw-drawing-sid\
e"},o);r.append(i("div",{class:"cw-records"},...s));let c=i("div",{class:"cw-driver"},R(e,t));return[i("div",{class:"cw-halves","data-game":!0},c,r)]}o.prepend(
$(e));let a=i("div",{class:"cw-driver"},ve(e),...s);return[i("div",{class:"cw-halves"},o,a)]}function st(e,t){let{numbers:n,replay:o}=e.session.snapshot,s=!!e.session.
model.get("_game"),a=s&&!o?.real?.picture,r=i("div",{class:"cw-driver"});o?.real&&r.append(ye(e),xe(e)),a&&r.append(R(e,t));let c=i("div",{class:"cw-halves","da\
ta-game":s,"data-replay":!0});if(c.toggleAttribute("data-small-table",n!==null),r.hasChildNodes()&&c.append(r),o?.diagrams){let m=Ee(e);!s&&!o.real&&m.prepend($(
e)),m.append(Se(e)),c.append(m)}let l=D(e,{leadsBack:!a});return[i("div",{class:"cw-top"},be(e),l),c]}function Ee(e){let t=[we(e),fe(e),he(e)];return e.session.
snapshot.numbers&&t.push(ge(e)),i("div",{class:"cw-panel cw-drawing"},...t)}function Se(e){let t=Object.entries({svg:"svg",mermaid:"mermaid",dot:"dot",scxml:"sc\
xml",xstate:"xstate",table:"table_file"}).map(([o,s])=>e.button(s,()=>e.session.send({kind:"export",form:o}))),n=e.label("export",{class:"cw-soft"});return i("d\
iv",{class:"cw-options cw-exports"},n,...t)}export{fn as default};
