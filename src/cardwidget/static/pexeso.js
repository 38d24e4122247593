/* Generated from js/ by `npm run build`. Do not edit. */
function c(t,e={},...n){let s=document.createElement(t);return y(s,e),s.append(...n),s}function y(t,e){for(let[n,s]of Object.entries(e)){let o=s===!0?"":String(
s);s==null||s===!1?t.removeAttribute(n):t.getAttribute(n)!==o&&t.setAttribute(n,o)}}function b(t,e){t.textContent!==e&&(t.textContent=e)}function B(t){t.matches(
":focus-within")&&t.closest(".cw")?.focus({preventScroll:!0})}function g(t,e){e||B(t),t.hidden=!e}function M(t,...e){for(let n of t.children)B(n);t.replaceChildren(
...e)}function V(t,e){y(t,{"aria-disabled":e?null:"true"})}function ge(t,e,n){return Math.max(e,Math.min(n,t))}function E(){let t;return e=>{let n=t;return t=JSON.
stringify(e)??"",t!==n}}var $t="textarea, input:not([type=checkbox], [type=range])",Wt="button, input, select, textarea, summary, a[href], [tabindex]";function Ae(t,e,n){let s;t.addEventListener(
"focusin",i=>{s=x(i).value});let o=i=>{let a=i.composedPath().filter(jt);if(a[0]!==t||Bt(i))return;i.stopImmediatePropagation();let l=a.at(-1);if(i.key==="Tab")
Kt(i,x(i).closest("dialog")??l)&&e.onWrap();else if(i.ctrlKey&&i.key.toLowerCase()==="m")i.preventDefault(),l.nextElementSibling.focus({preventScroll:!0});else if(G(
i)&&x(i).matches($t)){let d=x(i).value!==s;G(i)==="undo"&&!d&&i.preventDefault()}else(e.handle(i)||!Gt(i))&&i.preventDefault()},r=i=>{i.inputType.startsWith("hi\
story")&&i.composedPath().includes(t)&&i.stopImmediatePropagation()};window.addEventListener("beforeinput",r,{capture:!0,signal:n}),window.addEventListener("key\
down",o,{capture:!0,signal:n})}function Kt(t,e){let n=a=>a.tabIndex>=0&&a.checkVisibility()&&!a.closest("[inert]"),s=[...e.querySelectorAll(Wt)].filter(n),o=x(t),
r=t.shiftKey?Node.DOCUMENT_POSITION_PRECEDING:Node.DOCUMENT_POSITION_FOLLOWING,i=s.filter(a=>o.compareDocumentPosition(a)&r);return t.preventDefault(),(i.length>
0?i:s).at(t.shiftKey?-1:0)?.focus(),i.length===0}function G(t){if(!(t.ctrlKey||t.metaKey)||t.altKey)return null;let e=t.key.toLowerCase();return e==="z"?t.shiftKey?
"redo":"undo":e==="y"?"redo":null}function U(t){return x(t).matches("[type=range]")?/^(Arrow|Page|Home|End)/.test(t.key):x(t).matches("textarea, select, input:n\
ot([type=checkbox])")}function x(t){return t.composedPath()[0]}function jt(t){return t instanceof Element&&t.classList.contains("cw")}function Bt(t){if(t.key===
"Enter"&&t.shiftKey)return!0;let e=U(t)&&(t.altKey||/^([acvx]|Arrow.*)$/.test(t.key)),n=G(t)||e||t.ctrlKey&&/^m$/i.test(t.key);return(t.ctrlKey||t.metaKey)&&!n}
function Gt(t){return G(t)?!1:U(t)||/^F\d+$/.test(t.key)?!0:x(t).matches(".cw-scrolls")?/^(Arrow|Page|Home|End)/.test(t.key):(t.key==="Enter"||t.key===" ")&&x(t).
matches("button, input, summary")}var Ut="cubic-bezier(0.25, 0.8, 0.3, 1)",q=400,Ce=["#ffd34d","#ff6b6b","#6bc5ff","#ffffff","#c79bff","#7be3a4"];function J(t,e,n){return matchMedia("(prefers-re\
duced-motion: reduce)").matches?null:t.animate(e,{easing:Ut,fill:"backwards",...n})}function Pe(t){for(let e of t.getAnimations())e.cancel()}function Ie(t,e=0){
let{width:n,height:s}=t.getBoundingClientRect(),o=c("div",{class:"cw-confetti"}),r=Array.from({length:70},(i,a)=>{let l=Ce[a%Ce.length],d=o.appendChild(c("i",{style:`\
background: ${l}`})),u=Math.random()*n,m=(Math.random()-.5)*n*.3,p=[{transform:`translate(${u}px, -20px)`},{transform:`translate(${u+m}px, ${s+20}px) rotate3d(1\
, 1, 1, 3turn)`}],h={duration:1800+Math.random()*1500,delay:e+Math.random()*1200};return J(d,p,{...h,easing:"ease-in",fill:"both"})?.finished});t.append(o),Promise.
allSettled(r).then(()=>o.remove())}var Ne="cardwidget-preferences",De=["winnable_only","difficulty","show_verdict"],qt=[...De,"safe_cards_up"],Jt={language:[null,"en","cs"],theme:[null,"light","d\
ark"],difficulty:[null,"easy","medium","hard"],scoring:[null,"standard","vegas"],turn_back_after:[null,1,2,3,5],card_size:[null,48,64,80,100,130]};function we(t){
return Jt[t]??[!1,!0]}function Ve(t,e){let n=We();for(let[s,o]of Object.entries({...e,...t.snapshot.usual})){let r=n[$e(t,s)];we(s).includes(r)&&r!==o&&t.model.
get(s)===o&&Fe(t,s,r)}}function ze(t,e,n){Fe(t,e,n),Yt({[$e(t,e)]:n})}function Yt(t){try{localStorage.setItem(Ne,JSON.stringify({...We(),...t}))}catch{}}function Fe({
model:t},e,n){t.set(e,n);try{t.save_changes()}catch{}}function $e({snapshot:t},e){let n="kind"in t?String(t.kind):"";return(n==="patience"?qt:n.startsWith("card\
s")?De:[]).includes(e)?`${n}:${e}`:e}function We(){try{return{...JSON.parse(localStorage.getItem(Ne)??"{}")}}catch{return{}}}var Y="cw-tool",T={class:"cw-item"};function Ke(t,e,...n){let s=n.map(p=>c("div",{class:"cw-menu-group"},...p)),o=c("div",{class:"cw-menu-columns"},...s),r=c("d\
iv",{class:"cw-menu",popover:"manual",tabindex:-1},o),i=t.button(e,()=>d(!l()),{icon:"menu",class:Y}),a=c("div",{class:"cw-menu-holder"},i,r),l=()=>r.matches(":\
popover-open");function d(p){!p&&r.matches(":focus-within")&&i.focus({preventScroll:!0}),y(i,{"aria-expanded":String(p)}),p!==l()&&r.togglePopover(p),p&&u()}function u(){
let[p,h]=[t.root,a].map(S=>S.getBoundingClientRect()),f=h.x-p.x<p.right-h.right,w=S=>f?p.x+8:p.right-S-8;t.sight.float(r,w,h.bottom+4)}function m(p,h){let w=[...a.
querySelectorAll("button, input, select")].filter(S=>S.checkVisibility());w.at((w.indexOf(p)+h)%w.length)?.focus()}d(!1),r.addEventListener("click",p=>x(p).closest(
"button")&&d(!1),!0);for(let p of["pointerdown","focusin"]){let h=f=>f.composedPath().includes(a)||d(!1);window.addEventListener(p,h,{capture:!0,signal:t.signal})}
for(let p of["scroll","resize"])window.addEventListener(p,()=>l()&&u(),{capture:!0,signal:t.signal});return t.onKey(p=>{if(!l())return!1;let h=p.altKey?void 0:{
ArrowDown:1,ArrowUp:-1}[p.key];return h&&m(x(p),h),p.key==="Escape"&&d(!1),h!==void 0||p.key==="Escape"}),a}function Xt(t,e,n){return c("label",{class:"cw-item \
cw-field"},t.label(e),n)}function je(t){let e=()=>document.fullscreenElement?document.exitFullscreen():t.root.requestFullscreen(),n=t.button("full_screen",e,T);g(n,document.fullscreenEnabled);
let s=o=>t.session.word(String(o??"automatic"));return[z(t,"language",s),z(t,"theme",s),n]}function X(t,e,{list:n,current:s,choose:o}){let r=t.name(c("select"),
e),i=E(),a=[];return r.addEventListener("change",()=>o(a[r.selectedIndex])),t.watch(l=>{let d=n(l);a=d.map(([u])=>u),i(d)&&r.replaceChildren(...d.map(([,u])=>new Option(
u))),t.session.pending.length===0&&(r.selectedIndex=a.indexOf(s(l)))}),Xt(t,e,r)}function z(t,e,n){let s=()=>t.session.model.get(e);return X(t,e,{list:()=>[...new Set(
[...we(e),s()])].map(o=>[o,n(o)]),current:s,choose:o=>ze(t.session,e,o)})}var be=["playing","lost","won"];function Be(t,{serial:e,player:n,...s},{client:o,now:r}){let i=t?.attempt===s.attempt;if(n!==o&&!i)return t;if(!t)return{...s,began:r.
toISOString()};let a=t.daily??s.daily;if(t.outcome==="won")return{...t,daily:a};let l=s.helped||t.helped||!i;return{...s,began:t.began,daily:a,helped:l,...Ge(t,
s)}}function Ge(...t){let e=t.flatMap(({points:n})=>Object.entries(n??{}));return e.sort(([,n],[,s])=>n-s),e.length?{points:Object.fromEntries(e)}:{}}function ye(t,e){
if(!t)return e;let n=a=>be.indexOf(a.outcome),o=(n(e)-n(t)||ve(t,e))>0?e:t,r=o.outcome==="won"?o.helped:t.helped||e.helped,i=o.outcome==="won"?{}:Ge(t,e);return{
...o,helped:r,daily:t.daily??e.daily,...i}}function ve(t,e){return Date.parse(t.began)-Date.parse(e.began)||t.deal.localeCompare(e.deal)}function Ue(t){return t.filter(({outcome:n,moves:s,seconds:o})=>n==="won"&&s!==null&&o!==null).sort((n,s)=>Number(n.helped)-Number(s.helped)||Number(n.moves)-Number(
s.moves)||Number(n.seconds)-Number(s.seconds))}var F=1,k=class extends Error{constructor(n,s={}){super(n);this.values=s}values},qe=t=>typeof t=="string"&&/^[0-9a-f]{16}$/.test(t),ke=t=>typeof t=="number"&&t>=
0&&t<1e9,Se=t=>ke(t)&&Number.isInteger(t),Je=t=>typeof t=="string"&&new Date(t).toJSON()?.slice(0,10)===t,Qt=t=>typeof t=="string"&&/^.{10}[T ][\d:.]+(Z|[+-]\d\d:\d\d)$/.
test(t)&&Je(t.slice(0,10))&&!Number.isNaN(Date.parse(t)),Zt=t=>t?.constructor===Object&&Object.values(t).every(e=>Number.isInteger(e)&&ke(Math.abs(e))),xe=t=>e=>e===
null||t(e),en={klondike:t=>t===1||t===3,patience:t=>typeof t=="string"&&/^[\w,=+-]{1,400}$/.test(t),pexeso:t=>Se(t)&&Number(t)>0},Ye={deal:qe,attempt:qe,variant:(t,e)=>en[e]?.(
t)??t===0,daily:xe(Je),began:Qt,outcome:t=>be.some(e=>e===t),helped:t=>typeof t=="boolean",seconds:xe(ke),moves:xe(Se),points:t=>t===void 0||Zt(t)};function H(t){
return JSON.stringify(t,[...Object.keys(Ye),...Object.keys(t.points??{}).sort()])}function Xe(t,e){let n=e.toSorted(ve).map(H).join(`,
`);return`{"record":"${t}","version":${F},"results":[
${n}
]}
`}function Qe(t,e){let{record:n,version:s,results:o,start:r}=nt(tt(e));if(typeof n!="string")throw new k(r?"record_is_save":"record_is_not");if(!Se(s)||s===0)throw new k(
"record_bad",{field:"version"});if(Number(s)>F)throw new k("record_newer",{version:Number(s),own:F});if(n!==t)throw new k("record_other_game",{game:n.slice(0,40)});
if(!Array.isArray(o))throw new k("record_bad",{field:"results"});return o.map((i,a)=>et(t,i,a+1))}function Ze(t,e){return et(t,tt(e),1)}function et(t,e,n){let s=nt(
e),o=Object.entries(Ye).map(([r,i])=>{let a=s[r];if(!i(a,t))throw new k("record_bad_result",{number:n,field:r});return[r,a]});return Object.fromEntries(o.filter(
([,r])=>r!==void 0))}function tt(t){try{return JSON.parse(t)}catch{throw new k(t.trim()?"record_not_json":"record_empty")}}function nt(t){return typeof t=="obje\
ct"?{...t}:{}}function R(t){return(globalThis.cardwidgetScope??"")+t}var tn=1,L=class{prefix;constructor(e){this.prefix=R(`cardwidget:${e}:`)}entries(){let e=n=>Number(n.notes?.saved_at)||0;return Object.keys(localStorage).filter(
n=>n.startsWith(this.prefix)).flatMap(n=>this.entry(n)??[]).sort((n,s)=>e(s)-e(n))}find(e,n){return this.entry(this.key(e,n))}write(e,n,s,o){localStorage.setItem(
this.key(e,n),JSON.stringify({...JSON.parse(s),...o}))}remove(e){localStorage.removeItem(e.key)}key(e,n){return`${this.prefix}${e}:${n}`}entry(e){let n=localStorage.
getItem(e),s=e.lastIndexOf(":"),o={shelf:e.slice(this.prefix.length,s),name:e.slice(s+1)};if(n===null)return null;let r=nn(n),i=r?.version===tn?r:{},a={finished:i.
over===!0,untouched:i.moves?.length===0};return{key:e,...o,text:n,notes:r,...a}}};function $(t){return t instanceof DOMException&&t.name==="QuotaExceededError"}
function nn(t){try{let e=JSON.parse(t);return typeof e=="object"?e:null}catch{return null}}var Q=class{constructor(e,n=()=>localStorage){this.kind=e;this.storage=n;this.prefix=R(`cardwidget-record:${F}:${e}:`)}kind;storage;prefix;unstored=new Map;trouble=null;read(){
this.storeWhatWaits();let e=new Set([...this.storedDeals(),...this.unstored.keys()]),n=[...e].flatMap(s=>this.find(s)??[]);return{results:n,damaged:e.size-n.length,
trouble:this.trouble}}note(e,n){let s=this.find(e.deal),o=Be(s,e,{client:n,now:new Date});o&&st(o,s)&&this.unstored.set(o.deal,o),this.storeWhatWaits()}merge(e){
let n=new Map;try{for(let s of e){let[o,r]=[this.find(s.deal),this.prefix+s.deal],i=ye(o,s);if(!st(i,o))continue;let a=this.storage().getItem(r);this.storage().
setItem(r,H(i)),n.has(r)||n.set(r,a)}}catch(s){for(let[o,r]of[...n].reverse())r===null?this.storage().removeItem(o):this.storage().setItem(o,r);throw new k($(s)?
"record_no_room":"record_blocked")}return n.size}clear(){this.unstored.clear();for(let e of this.storedDeals())this.storage().removeItem(this.prefix+e)}find(e){
let n=this.stored(e);return n?.outcome==="won"?n:this.unstored.get(e)??n}stored(e){try{return Ze(this.kind,this.storage().getItem(this.prefix+e)??"")}catch{return}}storedDeals(){
try{return Object.keys(this.storage()).filter(n=>n.startsWith(this.prefix)).map(n=>n.slice(this.prefix.length))}catch{return this.trouble="record_blocked",[]}}storeWhatWaits(){
try{for(let[e,n]of this.unstored){let s=this.stored(e),o=s?.outcome==="won"?ye(s,n):n;this.storage().setItem(this.prefix+e,H(o)),this.unstored.delete(e)}this.trouble=
null}catch(e){this.trouble=$(e)?"record_full":"record_blocked"}}};function st(t,e){return!e||H(t)!==H(e)}var sn=600,on=250,rn=["new_game","daily","restart","start","take_back"],Z=class{constructor(e,n){this.model=e;this.signal=n;this.listen("change:_snapshot",()=>this.
receive()),this.listen("comm_live_update",()=>this.lose()),n.addEventListener("abort",()=>clearTimeout(this.lateTimer))}model;signal;client=Math.random().toString(
36).slice(2);connection="ready";envelope=()=>({});unanswered=[];serial=0;last={text:"",time:0};lateTimer;watchers=new Set;get snapshot(){return this.model.get("\
_snapshot")}get pending(){return this.unanswered.map(e=>e.intent)}get language(){return this.model.get("language")??Ee()}send(e,n=[]){let[s,o]=[this.last,{text:JSON.
stringify(e),time:performance.now()}];return this.last=o,o.text===s.text&&o.time-s.time<q&&rn.includes(e.kind)?Promise.resolve():new Promise(i=>{this.tell(e,n)&&
(this.unanswered.push({intent:e,serial:this.serial,answered:i}),this.lateTimer??=setTimeout(()=>this.setConnection("waiting"),sn)),this.changed()})}tell(e,n=[]){
let s={client:this.client,serial:++this.serial,base:this.snapshot.revision};try{return this.model.send({...this.envelope(),...e,...s},void 0,n),!0}catch{return this.
lose(),!1}}askWhileOwed(){let e,n=0,s=()=>{this.tell({kind:"poll"})&&(n=this.serial)},o=()=>{clearTimeout(e);let r=(this.snapshot.answered[this.client]??n)<n;this.
snapshot.owed&&!r&&(e=setTimeout(s,on))};this.listen("change:_snapshot",o),this.signal.addEventListener("abort",()=>clearTimeout(e))}watch(e,n=this.signal){this.
watchers.add(e),n.addEventListener("abort",()=>this.watchers.delete(e)),e()}changed(){for(let e of this.watchers)e()}listen(e,n){this.model.on(e,n),this.signal.
addEventListener("abort",()=>this.model.off(e,n))}word(e,n={}){let s=this.entry(e);if(typeof s=="object"&&!Array.isArray(s)){let o=new Intl.PluralRules(this.language).
select(Number(n.count));s=s[o]??s.other??e}return String(s).replace(/\{(\w+)\}/g,(o,r)=>(n[r]??"").toLocaleString(this.language))}figure(e){return .5.toLocaleString(
this.language).includes(",")?e.replace(/(\d), /g,"$1; ").replace(/(\d)\.(\d)/g,"$1,$2"):e}own(e){return String(this.model.get("_words")[this.language][`own:${e}`]??
e)}list(e){let n=this.entry(e);return Array.isArray(n)?n:[]}text(e){return e?.[this.language]??""}entry(e){return this.model.get("_words")[this.language][e]??e}receive(){
let e=this.snapshot.answered[this.client]??0,n=this.unanswered.filter(s=>s.serial<=e);this.unanswered=this.unanswered.filter(s=>s.serial>e);for(let s of n)s.answered();
this.unanswered.length===0?this.setConnection("ready"):this.changed()}lose(){this.unanswered=[],this.setConnection("dead")}setConnection(e){clearTimeout(this.lateTimer),
this.lateTimer=void 0,this.connection=e,this.changed()}};function Ee(){return navigator.languages.map(e=>e.slice(0,2)).find(e=>e==="en"||e==="cs")??"en"}function ee(t){
return navigator.languages.find(e=>e.startsWith(t))??t}function te(){let t=new Date;return new Date(t.getTime()-t.getTimezoneOffset()*6e4).toISOString().slice(0,
10)}var an={plus:"M12 5v14M5 12h14",calendar:"M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",undo:"M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",redo:"m15 5 5 5-5 5M20 10H10a5 5 0 \
0 0 0 10h3",bulb:"M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",menu:"M4 7h16M4 12h16M4 17h16",question:"M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 \
3.1M12 19v.1",chart:"M5 20v-8M12 20V5M19 20v-5",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",first:"M6 5v14M18 5l-8 7 8 7",last:"M18 5v14M6 5l8 7-8 7",previous:"\
m15 5-7 7 7 7",next:"m9 5 7 7-7 7"};function ot(t){let e=document.createElementNS("http://www.w3.org/2000/svg","svg"),n=document.createElementNS("http://www.w3.\
org/2000/svg","path");return e.setAttribute("viewBox","0 0 24 24"),e.setAttribute("class","cw-icon"),e.setAttribute("aria-hidden","true"),n.setAttribute("d",an[t]),
e.append(n),e}var cn=110,A=8,ln=90,dn=Array.from({length:101},(t,e)=>e/100);function Te(){return window.self!==window.top&&document.fullscreenElement===null}function pn(){return Te()?
screen.availHeight-cn:window.innerHeight}function at(t,e){let n=()=>t.style.setProperty("--screen",`${pn()}px`);Te()&&(n(),window.addEventListener("resize",n,{signal:e}))}
var ne=class{constructor(e,n){this.root=e;let s=o=>{let{boundingClientRect:r,intersectionRect:i}=o.at(-1);[this.top,this.bottom]=i.height?[i.top-r.top,i.bottom-
r.top]:[0,0],this.onChange()};this.observer=new IntersectionObserver(s,{threshold:dn}),n.addEventListener("abort",()=>this.observer.disconnect()),window.addEventListener(
"scroll",()=>this.look(),{capture:!0,passive:!0,signal:n}),window.addEventListener("resize",()=>this.look(),{signal:n}),this.look()}root;top=0;bottom=Number.POSITIVE_INFINITY;onChange=()=>{};observer;look(){
this.observer.disconnect(),this.observer.observe(this.root)}get room(){let{top:e,bottom:n}=this.root.getBoundingClientRect();return!Te()||this.bottom===0?{top:0,
bottom:window.innerHeight}:{top:e+this.top,bottom:Math.min(n,e+this.bottom,window.innerHeight)}}float(e,n,s){let{room:o}=this,{style:r}=e,i=document.documentElement.
clientWidth;r.maxWidth=`${Math.min(this.root.offsetWidth,i)-2*A}px`,r.maxHeight=`${o.bottom-o.top-2*A}px`;let{offsetWidth:a,offsetHeight:l}=e;r.left=`${ge(n(a),
A,i-a-A)}px`,r.top=`${ge(s,o.top+A,o.bottom-l-A)}px`}},rt=".cw-foot, .cw-notices",un=".cw-pile, .cw-grid button",mn="button, input, select",hn=4e3;function ct(t,e){
let n=new WeakMap,s=r=>[...t.querySelectorAll(r)].filter(i=>i.closest(".cw")===t);function o(r,i){if(n.get(r)?.news!==i){let a={news:i,fresh:!0};n.set(r,a),setTimeout(
()=>{a.fresh=!1,e.look()},hn)}return n.get(r)?.fresh??!1}e.onChange=()=>{let r=t.getBoundingClientRect().top,i=u=>{let{top:m,bottom:p}=u.getBoundingClientRect();
return{top:m-r,bottom:p-r}},a=u=>s(u).filter(m=>!m.closest(rt)&&m.checkVisibility()).map(i),l=[];function d(u,m){let p=Math.min(e.bottom,...l.map(({top:v})=>v)),
h=(v,D)=>v<=e.bottom&&v-m>=e.top&&!D.some(Ft=>it(Ft,v,m)),f=[...a(un),...l];if(h(p,[...f,...a(mn)]))return p;let w=u.matches(".cw-foot")?u.querySelector(".cw-me\
ssage span"):u.textContent;return w?[p,...f.map(({top:v})=>v)].sort((v,D)=>D-v).find(v=>h(v,f))??(o(u,w)&&h(p,[])?p:void 0):void 0}for(let u of s(rt).reverse()){
let m=Number.parseFloat(u.style.translate.split(" ")[1]??"0"),{top:p,bottom:h}=i(u),[f,w]=[h-p,h-m],S=e.bottom-f>=e.top+ln,v=(w>e.bottom+.5||l.some(D=>it(D,w,f)))&&
S&&fn(u)?d(u,f):void 0;u.style.translate=v===void 0?"":`0 ${Math.floor(v-w)}px`,u.toggleAttribute("data-lifted",v!==void 0),v!==void 0&&l.push({top:v-f,bottom:v})}}}
function it(t,e,n){return t.top<e-1&&t.bottom>e-n+1}function fn(t){return[...t.children].some(e=>e.checkVisibility()&&e.textContent!=="")}var gn='body[data-jp-theme-light="false"], body.dark, body.vscode-dark, html[theme="dark"]';function lt(){return document.querySelector(gn)?"dark":"light"}function dt(t,e){
let n=new MutationObserver(t),s=["data-jp-theme-light","class","theme"];n.observe(document.body,{attributeFilter:s}),n.observe(document.documentElement,{attributeFilter:s}),
e.addEventListener("abort",()=>n.disconnect())}var wn=4,bn=4e3,se=class{constructor(e,n,s){this.session=e;this.signal=s;let o={class:`cw cw-${n}`,tabindex:-1,role:"group"};this.root=c("div",o,this.body,this.
voice);let r=()=>y(this.root,{lang:e.language,"aria-label":e.word("name"),"data-theme":e.model.get("theme")??lt(),"data-connection":e.connection,"data-pending":e.
pending.length});this.watch(r),dt(r,s);let i=a=>this.soleHandler?.(a)??this.keyHandlers.some(l=>l(a));Ae(this.root,{handle:i,onWrap:()=>this.showWayOut()},s),at(
this.root,s),this.sight=new ne(this.root,s),ct(this.root,this.sight),this.watch(()=>this.sight.look())}session;signal;root;body=c("div",{class:"cw-body"});exit=c(
"div",{class:"cw-exit",tabindex:-1});sight;voice=c("div",{class:"cw-voice","aria-live":"polite"});keyHandlers=[];soleHandler=null;showWayOut(){if(this.body.inert)
return;let e=c("p",{class:"cw-way-out","aria-hidden":"true"},this.session.word("way_out"));e.style.top=`${this.sight.top}px`,this.root.querySelector(":scope > .\
cw-way-out")?.remove(),this.root.append(e),this.announce(this.session.word("way_out")),setTimeout(()=>e.remove(),bn)}watch(e){this.session.watch(()=>e(this.session.
snapshot),this.signal)}onKey(e){this.keyHandlers.unshift(e)}takeKeys(e){this.soleHandler=e}announce(e){this.voice.append(c("p",{},e)),this.voice.children.length>
wn&&this.voice.firstElementChild?.remove()}forgetAnnouncements(){this.voice.replaceChildren()}label(e,n={}){let s=c("span",n);return this.watch(()=>b(s,this.session.
word(e))),s}name(e,n){return this.watch(()=>y(e,{"aria-label":this.session.word(n)})),e}button(e,n,s={}){let o=s.icon?[ot(s.icon)]:[];return _(s.class??"cw-butt\
on",n,...o,this.label(e))}command(e,n={}){let s=this.button(e,()=>this.session.send({kind:e}),n);return s.hidden=this.isOff(e),s}isOff(e){return this.session.snapshot.
off?.includes(e)??!1}};function _(t,e,...n){let s=c("button",{type:"button",class:t},...n);return s.addEventListener("click",e),s}var oe=class{constructor(e){this.view=e;let{element:n}=this;e.root.append(n),n.addEventListener("pointerdown",o=>{let{left:r,right:i,top:a,bottom:l}=n.getBoundingClientRect(),
d=o.x>=r&&o.x<=i&&o.y>=a&&o.y<=l;n.toggleAttribute("data-leaving",x(o)===n&&!d)}),n.addEventListener("click",()=>"leaving"in n.dataset&&this.close()),n.addEventListener(
"cancel",()=>this.close());let s=new ResizeObserver(()=>this.place());s.observe(n),e.signal.addEventListener("abort",()=>s.disconnect()),window.addEventListener(
"resize",()=>this.place(),{signal:e.signal})}view;element=c("dialog",{class:"cw-sheet cw-scrolls",tabindex:0});opener=null;get isOpen(){return this.element.open}open(e,...n){
let{element:s,view:o}=this,r=o.session.word(e),i=_("cw-button",()=>this.close(),o.session.word("close")),a=c("div",{class:"cw-sheet-head"},c("h2",{},r),i);this.
isOpen||(this.opener=o.body.querySelector(":focus")),o.root.focus({preventScroll:!0}),s.ariaLabel=r,s.removeAttribute("data-leaving"),s.replaceChildren(a,...n),
this.isOpen||s.showModal(),o.body.inert=!0,o.takeKeys(l=>(l.key==="Escape"&&this.close(),!this.isOpen)),this.place(),(s.querySelector("[data-first]")??s).focus(
{preventScroll:!0}),s.scrollTop=0}close(){let{view:e}=this;this.isOpen&&(e.body.inert=!1,e.takeKeys(null),this.element.close(),e.root.focus({preventScroll:!0}),
this.opener?.focus({preventScroll:!0}),this.element.replaceChildren())}place(){if(!this.isOpen)return;let{x:e,y:n,width:s}=this.view.root.getBoundingClientRect();
this.view.sight.float(this.element,o=>e+(s-o)/2,n+16)}async closeAfter(e,n){let{session:s}=this.view,o=s.snapshot.message?.serial;await e;let{message:r}=s.snapshot;
r?.tone==="refusal"&&r.serial!==o?n.textContent=s.text(r.text):this.close()}};function C(){return c("p",{class:"cw-complaint",role:"alert"})}function pt(t,e,n="",s={}){
let{session:o}=t,r=i=>(s[i]??o.list(i)).map(a=>c("li",{},a));e.open("how_to_play",...n?[c("h3",{},n)]:[],c("ol",{class:"cw-summary"},...r("summary")),c("h3",{},
o.word("rules")),c("ul",{},...r("rule_list")),c("h3",{},o.word("controls")),c("ul",{},...r("control_list"),c("li",{},o.word("way_out"))))}function P(t,e){let n=URL.createObjectURL(new Blob([e]));c("a",{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),1e4)}function I(t){let e=c("in\
put",{type:"file"});e.addEventListener("change",()=>e.files?.[0]&&t(e.files[0])),e.click()}function ut(t){return new Promise((e,n)=>{let s=new FileReader;s.onload=
()=>e(String(s.result)),s.onerror=()=>n(s.error),s.readAsText(t)})}var mt=8;function ht(t,e){let n=new Q(e),s,o=()=>{let r=t.model.get("_reports")?.latest;if(r){for(let i of r)(s===void 0?i.outcome==="won":i.serial>s)&&n.note(i,
t.client);s=r.at(-1)?.serial??0}};return t.listen("change:_reports",o),o(),n}function ft(t,e,n,s){let{session:o}=t,r=c("div",{class:"cw-record"}),i=c("p",{class:"\
cw-complaint"}),a=()=>{let{results:u,damaged:m,trouble:p}=n.read(),h=[p&&o.word(p),m&&o.word("record_damaged",{count:m}),!o.snapshot.autosave&&o.word("record_of\
f"),o.snapshot.fleeting&&o.word("record_fleeting")];M(r,...s(u)),b(i,h.filter(Boolean).join(" ")),g(i,h.some(Boolean))},{signal:l}=t;window.addEventListener("st\
orage",()=>r.isConnected&&a(),{signal:l});let d=()=>{a();let u=c("small",{},o.word("record_rules"));e.open("record",i,r,u,...yn(o,n,a))};return t.button("record",
d,T)}function yn(t,e,n){let[s,o]=[c("p",{role:"status"}),C()],r=(u,m)=>{for(let p of[s,o])b(p,p===u?m:"");n(),u.scrollIntoView({block:"nearest"})},i=()=>P(`${e.
kind}-record-${te()}.json`,Xe(e.kind,e.read().results)),a=async u=>{try{if(u.size>mt*1e6)throw new k("file_too_large",{megabytes:mt});let m=await ut(u).catch(()=>Promise.
reject(new k("record_unread"))),p=e.merge(Qe(e.kind,m));r(s,t.word(p?"record_merged":"record_nothing_new",{count:p}))}catch(m){if(!(m instanceof k))throw m;let p=t.
word(m.message,m.values);r(o,`${p} ${t.word("record_unchanged")}`)}},l=c("button",{type:"button",class:"cw-button"},t.word("record_clear"));return l.addEventListener(
"click",u=>{if(u.detail>1)return;let m=!l.toggleAttribute("data-asking");b(l,t.word(m?"record_clear":"record_clear_for_good")),m&&(e.clear(),r(s,t.word("record_\
cleared")))}),[c("div",{class:"cw-options"},_("cw-button",i,t.word("record_save")),_("cw-button",()=>I(a),t.word("record_merge")),c("span",{class:"cw-spacer"}),
l),c("div",{},s,o)]}function gt(t,[e=[],...n]){let s=r=>r?c("th",{scope:"col"},r):c("td"),o=([r="",...i])=>c("tr",{},c("th",{scope:"row"},r),...i.map(a=>c("td",
{},a)));return c("table",{class:"cw-tally cw-number"},c("caption",{},...t),c("thead",{},c("tr",{},...e.map(s))),c("tbody",{},...n.map(o)))}var vn=["own","edited","unclaimed","twin"];function re({shelf:t,notes:e},n){if(t!==n.shelf||e===null)return null;if(e.call===void 0)return"unclaimed";let s=e.cell===n.cell;return e.call===n.call?s?"own":
"twin":s&&n.cell!==""?"edited":null}function wt(t,e){let n=[];for(let s of vn){let o=t.filter(a=>re(a,e)===s),r=o.findIndex(a=>a.finished),i=r<0?o:o.slice(0,r);
if(n.push(...i.map(a=>[a,s])),s==="own"&&o.length>0)return n.slice(0,1)}return n.slice(0,4)}function bt(t,e,n){return n||t.player===e||t.host===e}function yt(t,e,n){
let s=re(t,e);return t.untouched?s==="own"||s==="edited":s==="own"&&n&&t.finished}function _e(t){let e=Math.floor(t),[n,s]=[Math.floor(e/3600),Math.floor(e/60)%60],o=r=>String(r).padStart(2,"0");return`${n?`${n}:${o(s)}`:s}:${o(e%60)}`}var ie=class{constructor(e,n){
this.session=e;e.envelope=()=>({game:this.game,clock:this.seconds}),e.watch(()=>{let{game:o,clock:r}=e.snapshot;this.seconds=Math.max(r,o===this.game?this.seconds:
n()),this.game=o,this.draw()});let s=setInterval(()=>this.tick(),200);e.signal.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibil\
itychange",()=>this.tick(),{signal:e.signal})}session;seconds=0;running=!1;onTick=()=>{};game="";lastTick=performance.now();faces=new Map;showIn(e,{root:n,signal:s}){
let o=new IntersectionObserver(r=>this.faces.set(e,r.at(-1)?.isIntersecting??!1));o.observe(n),this.faces.set(e,!1),s.addEventListener("abort",()=>{o.disconnect(),
this.faces.delete(e)}),this.draw()}toString(){return _e(this.seconds)}tick(){let{snapshot:e,connection:n}=this.session,s=performance.now(),o=e.touched&&!e.over&&
!e.paused&&n!=="dead";this.running&&o&&(this.seconds+=Math.min(s-this.lastTick,2e3)/1e3);let r=[...this.faces.values()].includes(!0);this.running=o&&r&&!document.
hidden,this.lastTick=s,this.draw(),this.onTick()}draw(){let e=this.toString();for(let n of this.faces.keys())n.textContent!==e&&(n.textContent=e)}};var xn=3,ae=class{constructor(e,n=async s=>s){this.session=e;this.whole=n;let{signal:s}=e;this.clock=new ie(e,()=>Number(this.own()?.notes?.clock)||0),this.clock.
onTick=()=>{this.clockRan||=this.clock.running,(Math.abs(this.clock.seconds-this.storedSeconds)>=xn||!this.clock.running)&&this.storeClock()},window.addEventListener(
"pagehide",()=>this.storeClock(),{signal:s}),e.listen("change:_save",()=>this.store())}session;whole;clock;trouble=null;storedSeconds=0;clockRan=!1;last={game:"",
time:0};familiar=!1;settled="";handedOver=new Map;get offered(){let{offer:e}=this.session.snapshot;return e===null?void 0:this.others().find(({name:n})=>n===e)}others(){
let{game:e}=this.session.snapshot;return(this.attempt(()=>this.shelves.entries())??[]).filter(s=>s.name!==e&&!s.finished)}async greeting(){let e=this.session.snapshot;
this.store();let n=e.autosave?this.attempt(()=>this.shelves.entries())??[]:[],s=({shelf:r,notes:i})=>r===e.shelf&&i===null;n.some(s)&&(this.trouble="corrupt_sav\
e");let o=wt(n,e).map(([{name:r,text:i,notes:a},l])=>(this.handedOver.set(r,a?.saved_at),{name:r,text:i,claim:l,cell:a?.cell}));return o[0]&&(o[0].text=await this.
whole(o[0].text)),{saves:o}}async resume(e){let{name:n,text:s,notes:o}=e,r=re(e,this.session.snapshot);return this.handedOver.set(n,o?.saved_at),this.session.send(
{kind:"resume",name:n,claim:r,text:await this.whole(s)})}remove(e){this.attempt(()=>this.shelves.remove(e)),this.trouble!=="storage_blocked"&&(this.trouble=null),
this.store(),this.session.changed()}get shelves(){return new L(this.session.snapshot.kind)}own(){let{shelf:e,game:n,autosave:s}=this.session.snapshot;return s&&
this.attempt(()=>this.shelves.find(e,n))||null}store(){let{model:e,snapshot:n,client:s}=this.session,o=e.get("_save"),{shelf:r,game:i,over:a}=n,l=`${o.game} ${o.
revision}`;if(n.replaced||o.game!==i||l===this.settled)return;let d=this.own();this.familiar||=d!==null,bt(o,s,this.familiar)&&(this.attempt(()=>{let u=i!==this.
last.game;if(this.last={game:i,time:Math.max(Date.now(),this.last.time+1)},(d?.notes?.revision??-1)<o.revision){let m={revision:o.revision,saved_at:this.last.time};
this.shelves.write(r,i,o.text,{...m,clock:this.secondsOf(i)})}[this.settled,this.familiar]=[l,!0],this.trouble!=="corrupt_save"&&(this.trouble=null);for(let m of u||
a?this.shelves.entries():[]){let p=this.handedOver.get(m.name)===m.notes?.saved_at;(m.name===o.replaces&&p||yt(m,n,a))&&m.name!==i&&this.shelves.remove(m)}}),this.
session.changed())}secondsOf(e){let n=this.clock.game===e?this.clock.seconds:this.session.snapshot.clock;return Math.round(n*10)/10}storeClock(){if(!this.clockRan)
return;[this.clockRan,this.storedSeconds]=[!1,this.clock.seconds];let e=this.own();if(!e?.notes)return;let n=this.secondsOf(e.name);this.attempt(()=>this.shelves.
write(e.shelf,e.name,e.text,{clock:n}))}attempt(e){try{return e()}catch(n){this.trouble=$(n)?"storage_full":"storage_blocked";return}}};var vt=8,ce=class{constructor(e,n,s,o){this.view=e;this.saver=n;this.sheet=s;this.line=o;e.root.addEventListener("focusout",r=>{!e.root.contains(r.relatedTarget)&&
n.clock.running&&e.session.tell({kind:"clock"})})}view;saver;sheet;line;menuItems(){let{view:e}=this,n=e.command("take_back",T);return e.watch(s=>g(n,s.canTakeBack&&
s.touched)),[n,e.button("saved_games",()=>this.openList(),T),this.saveToFile(T),e.button("open_file",()=>I(s=>this.upload(s)),T)]}offers(){let{view:e,saver:n}=this,
s=e.command("take_back",{icon:"undo"}),o=e.button("continue_saved",()=>{let{offered:a}=n;a?n.resume(a):this.openList()}),r=c("span"),i=c("span",{class:"cw-offer"},
o,r);return e.watch(a=>{let{offered:l}=n,d=String(e.session.text(l?.notes?.about));g(s,a.canTakeBack&&!a.touched),g(i,l!==void 0),b(r,d),y(o,{"aria-description":d})}),
[s,i]}notice(){let{view:e,saver:n}=this,s=c("span"),o=this.saveToFile(),r=c("div",{class:"cw-notice cw-warning"},s,o),i=!1,a=e.button("dismiss",()=>{i=!0,e.session.
changed()});return r.append(a),e.watch(({fleeting:l,autosave:d,touched:u})=>{let m=l&&d&&u&&!i,p=n.trouble??(m?"storage_fleeting":null);g(r,p!==null),g(o,p!=="c\
orrupt_save"),g(a,p==="storage_fleeting"),b(s,p?e.session.word(p):"")}),r}saveToFile(e={}){let{view:n}=this;return n.button("save_to_file",()=>n.session.send({kind:"\
download"}),e)}async upload(e){let{session:n}=this.view;e.size>vt*1e6?this.line.say(n.word("file_too_large",{megabytes:vt}),"refusal"):n.send({kind:"open_file"},
[await e.arrayBuffer()])}openList(){let e=C(),n=this.saver.others().map(r=>this.row(r,e)),s=c("ul",{class:"cw-saves"},...n),o=c("p",{},this.view.session.word("n\
o_saved_games"));this.sheet.open("saved_games",e,n.length?s:o)}row(e,n){let{session:s}=this.view,{notes:o,shelf:r,name:i,text:a}=e,l=o?.saved_at&&kn(o.saved_at,
s.language),u=r&&r!==s.snapshot.shelf&&s.word("other_notebook",{place:r}),m=(w,S)=>_("cw-button",S,s.word(w)),p=m("delete",()=>{p.textContent!==s.word("delete")&&
(this.saver.remove(e),B(f),f.remove()),p.textContent=s.word("delete_for_good")}),h=c("span",{},String(s.text(o?.about)||s.word("unreadable")),c("small",{},[l,u].
filter(Boolean).join(" · "))),f=c("li",{},h,m("continue",()=>this.sheet.closeAfter(this.saver.resume(e),n)),m("download",async()=>P(`${s.snapshot.kind}-${i.slice(
0,6)}.json`,await this.saver.whole(a))),p);return f}};function kn(t,e){let n=ee(e);return new Date(t).toLocaleString(n,{dateStyle:"medium",timeStyle:"short"})}var Sn=200,le=class{element=c("p",{class:"cw-message",role:"status"});constructor(e,n=()=>""){let{session:s}=e,o=E();e.watch(({message:r,revision:i})=>{let a=(r?.
to??s.client)===s.client?r:null,l=s.text(a?.text),d=l.includes(n())?l:`${l} ${n()}`.trim();o([d,a?.serial,a?0:i])&&this.say(d,a?.tone)})}say(e,n="plain"){y(this.
element,{"data-tone":n}),n==="plain"?b(this.element,e):this.element.replaceChildren(c("span",{},e))}};function xt(t,...e){let n=[En(t),Tn(t),_n(t),...e];return c(
"div",{class:"cw-notices","aria-live":"polite"},...n)}function En(t){let{session:e}=t,n=c("span"),s=c("span",{"aria-hidden":"true",class:"cw-number"}),o=[c("spa\
n",{class:"cw-spinner"}),n,s,t.command("cancel")],r=c("div",{class:"cw-notice cw-busy",hidden:!0},...o),i;return t.watch(({busy:a})=>{y(t.root,{"data-busy":a!==
null}),b(n,e.text(a?.label)),b(s,a?.count?e.word("searched",{count:a.count}):""),a?i??=setTimeout(()=>g(r,!0),Sn):(clearTimeout(i),i=void 0,g(r,!1))}),r}function Tn(t){
let e=c("div",{class:"cw-notice cw-warning"});return t.watch(()=>{let n=t.session.connection;g(e,n!=="ready"),b(e,n==="ready"?"":t.session.word(n))}),e}function _n(t){
let e=c("code"),n=c("pre"),s=c("div",{class:"cw-notice cw-warning"},t.label("python_error"),e,t.button("dismiss",()=>t.session.send({kind:"dismiss_error"})),c("\
details",{},c("summary",{},t.label("details")),n));return t.watch(({error:o})=>{g(s,o!==null),b(e,o?.trim().split(`
`).at(-1)??""),b(n,o??"")}),s}function kt(t){return t.closest("[data-news]")!==null}function St(t,e,n,s){let o=c("div",{class:"cw-notice cw-warning",role:"status"}),r=c("div",{"data-news":s}),
i=t.snapshot.replaced?.by;return t.watch(()=>b(o,t.word(i?"replaced_by":"replaced")),n),i&&e.getWidget(`anywidget:${i}`).then(a=>n.aborted?void 0:a.render({el:r,
signal:n})).catch(()=>{i=null,t.changed()}),c("div",{class:"cw-replaced"},o,r)}function Et(t){let e={language:null,theme:null,...t.preferences};return()=>{let n,s,o,r=!1;async function i(){n.askWhileOwed(),Ve(n,e);let d={kind:"hello",language:Ee(),
today:te()};n.tell({...d,...await t.greeting?.(s,n)})}function a(){n.listen("change:_snapshot",()=>{n.snapshot.admitted===n.client&&(o??=i())}),n.tell({kind:"kn\
ock"})}async function l(d,u,m){if(n.snapshot.replaced)return[St(n,u,m,r)];if(kt(d)?r||a():o??=i(),r=!0,await o,m.aborted)return[];let p=new se(n,t.name,m);return t.
draw(p,s,u),[p.root,p.exit]}return{initialize({model:d,signal:u}){n=new Z(d,u),n.listen("msg:custom",m=>{m.client===n.client&&P(m.name,m.text)});for(let m of[...Object.
keys(e),...t.switches??[]])n.listen(`change:${m}`,()=>n.changed());s=t.share(n)},render({el:d,signal:u,host:m}){let p=E(),h;n.watch(async()=>{if(!p([n.snapshot.
replaced]))return;h?.abort(),h=new AbortController;let f=h.signal,w=await l(d,m,AbortSignal.any([u,f]));f.aborted||(d.append(...w),f.addEventListener("abort",()=>{
for(let S of w)S.remove()}))},u)}}}}function N(t){return t.session.model.get("_faces")}function W(t,e,n=0){let s=N(t).pairs[e];return s?.[n]??s?.[0]}function K(t,e){return t.session.language==="cs"&&
e?.czech||(e?.text??"")}function Tt(t,e,n){let s=W(t,e,n),o=K(t,s),r=N(t).pairs.some(([i],a)=>a!==e&&i?.text===s?.text);return n===1&&r?t.session.word("card_sec\
ond_side",{name:o}):o}function de(t,e){return e?.image?c("img",{src:e.image,alt:"",draggable:"false"}):c("span",{class:"cw-word",dir:"auto"},K(t,e))}var _t={width:200,height:130},O={least:5,legible:8,good:12,ample:18,most:28},Mn=26;function Me(t){let e=document.createElement("canvas").getContext("2d");e&&(e.
font="500 100px system-ui, sans-serif");let n=/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u,s=r=>r.length>Mn||n.test(r)?r.match(/.{1,5}/gu)??[]:[r],o=r=>(e?.
measureText(r).width??70*r.length)/100;return t.split(" ").flatMap(s).map(o)}function Le(t,e){if(t===null)return Math.min(e.width,e.height)/3.5;let[n,s]=[e.width-
6,e.height-3],o=Math.min(O.most,.45*s+4,n/Math.max(...t));for(let r=Math.floor(o*4)/4;r>O.least;r-=.25)if(Ln(t,n/r)*r*1.15<=s)return r;return O.least}function Ln(t,e){
let[n,s]=[1,-.33];for(let o of t)s+=.33+o,s>e&&([n,s]=[n+1,o]);return n}function Lt(t,e,n,s){for(let o=1;;o*=1.08){let r=o>8,a=n.map(d=>({...d,height:d.height*o})).
flatMap(d=>On(d,t,e,s,r)),[l]=a.sort((d,u)=>Mt(u,e)-Mt(d,e));if(l&&(r||s||l.font>=O.legible))return l}}function On(t,e,n,s,o){let r=[];for(let i=2;i<=Math.min(n,
16);i++){let a=(f,w)=>Math.floor((f+4)/w-4),l=Math.max(a(t.width,i),1),d=Math.min(s??_t.width,l),u=a(t.height,Math.ceil(n/i));if(d<(s??24)&&i>2||u<24&&!o)continue;
let p=Math.max(24,Math.min(u,d,s??_t.height)),h=Math.min(...e.map(f=>Le(f,{width:d,height:p})));r.push({columns:i,width:d,height:p,font:h,strips:t.strips})}return r}
function Mt({columns:t,width:e,height:n,font:s,strips:o},r){let i=Math.min(s,O.ample)+(s>=O.good?100:0),l=2.5*Math.abs(Math.log(e/n/1.4))+(r%t?.7:0)+(o?1.5:0);return i+
Math.min(e,n)/40-(s<O.good?.2:1)*l}var Rn=24.2,An=3.1,Cn=1,Pn=680,pe=class{constructor(e,n){this.view=e;this.grid=n;e.root.append(this.gauge);let s=new ResizeObserver(()=>requestAnimationFrame(()=>this.
update()));s.observe(this.gauge),e.signal.addEventListener("abort",()=>s.disconnect())}view;grid;gauge=c("div",{class:"cw-gauge"});roomDiffers=E();faces;shape=null;update(){
let{snapshot:e,model:n}=this.view.session,{clientWidth:s,clientHeight:o}=this.gauge,[r,i]=[N(this.view),n.get("card_size")??void 0];if(this.roomDiffers([e.game,
s,o,i])||r!==this.faces){this.faces=r;let a=r.pairs.flat().map(u=>u.image?null:Me(u.text)),l=a.some(Boolean)&&s>0,d=2*r.pairs.length;this.shape=l?Lt(a,d,this.rooms(
s,o),i):null,this.apply()}for(let a of this.grid.querySelectorAll(".cw-word")){let l=this.shape&&Le(Me(a.textContent??""),this.shape);a.style.fontSize=l?`${l}px`:
""}}rooms(e,n){let{running:s,panels:o}=this.view.session.snapshot,r=Number.parseFloat(getComputedStyle(this.gauge).fontSize),i=u=>Number(!s||u.some(({title:m})=>m)),
a=i(o.slice(0,2))+i(o.slice(2)),l={width:e-Cn*r,height:n-a*An*r},d={width:e-Rn*r,height:n,strips:!1};return[{...l,strips:!0},...e>Pn?[d]:[]]}apply(){let{shape:e,
grid:n}=this,s={across:e?.width,down:e?.height,between:4};for(let[o,r]of Object.entries(s))n.style.setProperty(`--${o}`,e&&`${r}px`);n.style.setProperty("--word\
-columns",e&&String(e.columns)),y(this.view.root,{"data-words":e&&(e.strips?"strips":"beside")})}};var Oe=900,In=2300,ue=class{constructor(e,n){this.view=e;this.panels=n;this.element=e.name(c("div",{class:"cw-grid",role:"application"}),"cards"),this.words=new pe(
e,this.element),this.element.addEventListener("click",s=>this.tap(s)),this.element.addEventListener("focusin",s=>this.makeTabStop(x(s))),e.onKey(s=>this.moveFocus(
s)),e.watch(s=>this.draw(s))}view;panels;element;words;places=[];tableDiffers=E();lastTap={index:-1,time:0};matched=new Map;matchTimer;revision=-1;focus(){this.
element.querySelector('[tabindex="0"]')?.focus({preventScroll:!0})}tap(e){let n=this.places.indexOf(x(e).closest("[data-index]")),o=n===this.lastTap.index&&e.timeStamp-
this.lastTap.time<q;this.lastTap={index:n,time:e.timeStamp},n>=0&&!o&&this.view.session.send({kind:"tap",card:n})}draw(e){let{model:n}=this.view.session,s=this.
tableDiffers([e.game,e.cards.length]);s&&this.layOut(e.cards.length,e.columns),e.revision!==this.revision&&this.handOver(),this.revision=e.revision;let{back:o,pairs:r}=N(
this.view),i=n.get("card_size");this.element.style.setProperty("--asked",i?`${i}px`:null),this.element.style.setProperty("--own-back",o&&`url("${o}")`);let a=r.
some(u=>u.length>1);y(this.element,{"data-unlike":a,"data-own-back":o!==null});let l=e.cards.filter((u,m)=>Ot(u)&&this.isOnTable(m)),d=!s&&l.length===2&&!e.cards.
some(Nn);for(let[u,m]of e.cards.entries())this.drawCard(u,m,d),y(this.places[u],{"data-hinted":u===e.hint});this.words.update()}isOnTable(e){return["down","up"].
includes(this.places[e]?.dataset.side??"")}drawCard(e,n,s){let{session:o}=this.view,r=this.places[e],i=n?W(this.view,n.pair,n.side):void 0,a=Ot(n)?"card_gone":n?
"card_up":"card_down",l={number:e+1,name:n?Tt(this.view,n.pair,n.side):""};y(r,{"aria-label":o.word(a,l)});let d=n?"up":"down";n&&n.taker!==null&&(s&&this.isOnTable(
e)&&this.showMatch(r,n.taker),d=this.matched.has(r)?"matched":"gone");let u=r.dataset.side;if(d===u)return;r.dataset.side=d;let m=d==="up"||d==="matched"?[de(this.
view,i)]:[],p=m.length>0&&n?.side===1;r.replaceChildren(c("span",{class:"cw-tile","data-second":p},...m)),u&&!(u==="up"&&d==="matched")&&J(r.firstElementChild,[
{scale:"0 1.08"},{}],{duration:240})}showMatch(e,n){this.matched.set(e,n),clearTimeout(this.matchTimer);let o=this.view.session.snapshot.panels[n]?.level?In:Oe;
this.view.root.style.setProperty("--match-shown",`${o}ms`),this.matchTimer=setTimeout(()=>this.handOver(),o)}handOver(){for(let[e,n]of this.matched){let s=e.firstElementChild,
o=e.getBoundingClientRect(),r=this.panels[n].getBoundingClientRect(),i=r.x+(r.width-o.width)/2-o.x,a=r.y+(r.height-o.height)/2-o.y;e.dataset.side="gone",Pe(s);let l=[
{visibility:"visible",zIndex:5},{visibility:"visible",zIndex:5,translate:`${i}px ${a}px`,scale:.3,opacity:.3}],d=J(s,l,{duration:450,easing:"ease-in"})?.finished;
Promise.allSettled([d]).then(()=>s.replaceChildren())}this.matched.clear()}layOut(e,n){let s=this.element.matches(":focus-within");this.matched.clear(),this.places=
Array.from({length:e},(o,r)=>c("button",{type:"button","data-index":r,tabindex:r?-1:0})),this.element.style.setProperty("--columns",String(n)),this.element.style.
setProperty("--rows",String(Math.ceil(e/n))),M(this.element,...this.places),s&&this.focus()}makeTabStop(e){for(let n of this.places)n.tabIndex=n===e?0:-1}moveFocus(e){
let n=x(e),s=this.places.indexOf(n);if(s<0&&n!==this.view.root)return!1;let o=this.places.filter(l=>l.offsetTop===this.places[0]?.offsetTop),r={ArrowLeft:-1,ArrowRight:1,
ArrowUp:-o.length,ArrowDown:o.length},i={Home:-s,End:this.places.length-1-s},a={...r,...i}[e.key];return a===void 0?!1:(this.places[s<0?0:s+a]?.focus(),!0)}};function Ot(t){
return t!==null&&t.taker!==null}function Nn(t){return t!==null&&t.taker===null}var Dn=40;function Ht(t,e,n){let s=c("input",{type:"text",maxlength:Dn,autocomplete:"off"}),o=["",...n].map(d=>c("option",{value:d})),r=c("optgroup",{},...o.slice(
1)),i=c("select",{},...o.slice(0,1),r),a=()=>t.send({kind:"seat",panel:e,name:s.value,level:i.value||null});s.addEventListener("input",a),i.addEventListener("ch\
ange",a);function l(d){let u={number:e+1};t.pending.length===0&&t.connection!=="dead"&&(s.value!==d.name&&(s.value=d.name),i.value=d.level??""),y(s,{"aria-label":t.
word("player_name",u),placeholder:t.text(d.title)||t.word("type_a_name")}),y(i,{"aria-label":t.word("player_kind",u)}),y(r,{label:t.word("computer_level")});for(let m of o)
b(m,t.word(m.value?`level_${m.value}`:"person"))}return{element:c("div",{class:"cw-seat"},s,i),update:l}}function Rt(t,{toMove:e,winner:n}){y(t,{"aria-current":e?
"true":null,"data-winner":n})}function At(t,e){let{session:n}=t,s=Ht(n,e,n.snapshot.levels),o=c("strong"),r=c("small"),i=c("span",{class:"cw-score"}),a=c("div",{class:"cw-won","aria-hidden":"\
true"}),d=c("div",{class:"cw-player",role:"group","data-panel":e},s.element,o,r,i,a),u=p=>p?`${n.word("computer_level")}: ${n.word(`level_${p}`)}`:n.word("perso\
n"),m=E();return t.watch(p=>{let h=p.panels[e];s.update(h),Rt(d,h),y(d,{"aria-label":n.text(h.title)}),b(o,n.text(h.title)),b(r,h.name?u(h.level):n.word(h.level?
`level_${h.level}`:"person")),b(i,n.word("score",{count:h.score??0})),g(d,!p.running||h.title!==null),g(s.element,!p.running),g(o,p.running),g(r,p.running&&h.level!==
null),g(i,h.score!==null),Vn(t,a,h.taken,!m(p.game))}),d}function Vn(t,e,n,s){let o=s&&e.children.length<=n.length;o||e.replaceChildren();for(let r of n.slice(e.
children.length)){let i=o?"cw-tile cw-arriving":"cw-tile",a=W(t,r),l=a?.image?de(t,a):[...K(t,a)].slice(0,2).join("");e.append(c("span",{class:i,title:K(t,a)},l))}}var zn="cardwidget-pexeso",Fn=["decks","lists"];function j(t,e,n=R(zn)){return new Promise((s,o)=>{let r=indexedDB.open(n);r.onupgradeneeded=()=>{for(let i of Fn)
r.result.createObjectStore(i)},r.onsuccess=()=>s(r.result),r.onerror=()=>o(r.error)}).then(s=>new Promise((o,r)=>{let i=s.transaction(t,"readwrite"),a=e(i.objectStore(
t));i.oncomplete=()=>o(a.result),i.onabort=()=>r(i.error),s.close()}))}function Ct(t){return j("lists",e=>e.get(t)).catch(()=>{})}function Pt(t,e){j("lists",n=>n.
put(e,t)).catch(()=>{})}var me=class{constructor(e){this.session=e}session;failed=!1;stored="";async keep(){let{snapshot:e,model:n}=this.session,{nameInSaves:s,
pairs:o,back:r}=n.get("_faces");if(!(s===null||!e.autosave||this.stored===e.game)){try{if(!new L(e.kind).find(e.shelf,e.game))return;this.stored=e.game;let i=await j(
"decks",l=>l.getAllKeys()),a=new L(e.kind).entries().map(({text:l})=>Nt(l));await j("decks",l=>{for(let d of i)a.includes(String(d))||l.delete(d);return l.put({
pairs:o,back:r},s)}),this.failed=!1}catch{[this.stored,this.failed]=[e.game,!0]}this.session.changed()}}};async function It(t){let e=Nt(t),n=e&&await j("decks",
o=>o.get(e)).catch(()=>null);if(!n)return t;let s=JSON.parse(t);return JSON.stringify({...s,options:{...s.options,deck:n}})}function Nt(t){return/"deck":"([0-9a-f]{16})"/.
exec(t)?.[1]}var $n=5;function Dt({session:t},e){let n=Ue(e);if(n.length===0)return[c("p",{},t.word("record_none"))];let s=({began:i,moves:a,seconds:l,helped:d})=>[new Date(
i).toLocaleDateString(ee(t.language),{dateStyle:"medium"}),String(a),_e(l??0),t.word(d?"record_yes":"record_no")],o=["record_day","turns","time","record_help"].
map(i=>t.word(i));return[...new Set(n.map(({variant:i})=>Number(i)))].sort((i,a)=>i-a).map(i=>{let a=n.filter(({variant:d})=>d===i),l=[c("h3",{},t.word("score",
{count:i})),c("span",{class:"cw-soft"},t.word("record_games",{count:a.length}))];return gt(l,[o,...a.slice(0,$n).map(s)])})}var Vt=8,Wn=250,Kn=32,jn={"	":"list_tab"," ":"list_space","  ":"list_spaces"},He={header:null,delimiter:null,encoding:null,columns:null},he=class{constructor(e,n,s){
this.view=e;this.sheet=n;this.start=s;let o=i=>e.session.word(i);this.play=_("cw-button cw-primary",()=>this.use(),o("list_play")),this.readings.ariaLabel=o("li\
st_readings"),this.text.placeholder=`owl - sova
hare - zajíc`,this.text.addEventListener("input",()=>{let i=typeof this.list.content=="string"?this.list:He;this.list={...i,columns:null,content:this.text.value},
V(this.play,!1),clearTimeout(this.timer),this.timer=setTimeout(()=>this.read(),Wn)});let r=()=>I(i=>this.take({content:i,...He}));n.open("word_list",c("label",{},
o("list_paste"),this.text),c("div",{class:"cw-options"},_("cw-button",r,o("list_open")),this.fileName),this.complaint,this.readings,this.found,this.options,c("d\
iv",{class:"cw-list-foot"},this.deal,this.play)),this.draw(),Ct(e.session.snapshot.shelf).then(i=>{i&&this.list.content===""&&this.take(i)})}view;sheet;start;list={
content:"",...He};text=c("textarea",{rows:3,spellcheck:"false","data-first":!0});fileName=c("small");options=c("div",{class:"cw-list-options"});complaint=C();readings=c(
"div",{class:"cw-list-readings",role:"group"});found=c("div",{class:"cw-list-found"});deal=c("div",{class:"cw-list-options"});play;game={pairs:Kn,sample:!0};preview=null;asked=0;timer;take(e){
this.list=e,this.text.value=typeof e.content=="string"?e.content:"",this.read()}async send(e,n={}){let{content:s,...o}=this.list,r=typeof s=="string"?"utf-8":o.
encoding,i=await new Blob([s]).arrayBuffer();return this.view.session.send({kind:e,...o,encoding:r,...n},[i])}async read(){let{session:e}=this.view,[n,{size:s}]=[
++this.asked,new Blob([this.list.content])],o=s>Vt*1e6;if(s>0&&!o&&await this.send("preview_list"),n!==this.asked)return;let r=e.model.get("_preview");this.preview=
s>0&&!o&&r.client===e.client?r:null,this.draw(),o&&b(this.complaint,e.word("file_too_large",{megabytes:Vt}))}async use(){let{session:e}=this.view;if(this.play.ariaDisabled)
return;let n=Math.min(this.game.pairs,this.preview?.mostPairs??0),s=this.game.sample&&n<(this.preview?.count??0);if(await this.sheet.closeAfter(this.send("use_l\
ist",{pairs:n,sample:s}),this.complaint),this.sheet.isOpen)return;this.start();let{content:o}=this.list,r=typeof o=="string"?o:new File([await o.arrayBuffer()],
o.name);Pt(e.snapshot.shelf,{...this.list,content:r})}draw(){let{session:e}=this.view,{content:n}=this.list,{preview:s}=this,o=this.options.querySelector(":focu\
s")?.ariaLabel;b(this.fileName,typeof n=="string"?e.word("list_formats"):n.name),b(this.complaint,this.awaitsSpelling?"":e.text(s?.refusal)),M(this.options,...s?
this.guesses(s):[]),this.drawReadings(s);let r=s?.pairs&&!this.awaitsSpelling?s:null;M(this.found,...r?this.findings(r):[]),M(this.deal,...r?this.nextGame(r):[]),
V(this.play,r!==null);for(let i of this.options.querySelectorAll("select"))i.ariaLabel===o&&i.focus()}get awaitsSpelling(){let{encoding:e,spelt:n}=this.list;return!n&&
e===null&&Object.keys(this.preview?.readings??{}).length>1}drawReadings(e){let{session:n}=this.view,{encodings:s}=n.snapshot.listChoices,o=this.readings.querySelector(
":focus")!==null,r=Object.entries(e?.readings??{}),i=e?.pairs&&!this.awaitsSpelling&&r[0]?.[0],a=r.sort(([l],[d])=>s.indexOf(l)-s.indexOf(d)).map(([l,d])=>{let u=s.
includes(l)?l:null,m=()=>this.take({...this.list,encoding:u,spelt:!0}),p=c("span",{dir:"auto"},d),h=_("cw-button",m,p,c("small",{},l));return h.ariaPressed=`${l===
i}`,h});o&&this.play.focus({preventScroll:!0}),M(this.readings,c("h3",{},n.word("list_readings")),...a),g(this.readings,a.length>1),o&&a.find(l=>l.ariaPressed===
"true")?.focus()}guesses({columns:e,chosen:n}){let{session:s}=this.view,{delimiters:o,encodings:r}=s.snapshot.listChoices,i=f=>this.take({...this.list,...f}),a=(f,w)=>{
let S=[[null,s.word("automatic")],...w],fe=v=>i({columns:null,[f]:v});return this.select(`list_${f}`,S,this.list[f],fe)},l=f=>{let w=jn[f];return w?s.word(w):`a${f}\
b`},d=[a("header",[[!0,s.word("list_is_header")],[!1,s.word("list_is_cards")]]),a("delimiter",o.map(f=>[f,l(f)]))];if(typeof this.list.content!="string"){let f=r.
map(w=>[w,w]);d.push(a("encoding",f))}let[u=1,m=0]=n,p=(...f)=>i({columns:f.filter(Boolean)}),h=[...e,[0,s.word("list_copy")]];return e.length>1&&d.push(this.select(
"list_columns",e,u,f=>p(f,m)),this.select("list_second_column",h,m,f=>p(u,f))),d}findings({pairs:e=[],notes:n=[],count:s=0}){let{session:o}=this.view,r=m=>c("sp\
an",{dir:"auto"},m),i=e.map(m=>c("li",{},...m.map(r))),a=s-e.length;a>0&&i.push(c("li",{},o.word("list_more",{count:a})));let l=(m,p,...h)=>c("ul",{class:`${m} \
cw-scrolls`,tabindex:0,"aria-label":p},...h),d=n.map(m=>c("li",{},o.text(m))),u=o.word("score",{count:s});return[...d.length?[l("cw-list-notes",o.word("notes"),
...d)]:[],c("h3",{role:"status"},u),l("cw-list-pairs",u,...i)]}nextGame({count:e=0,mostPairs:n=0}){let{game:s}=this,o=c("input",{type:"checkbox",checked:s.sample});
o.addEventListener("change",()=>{s.sample=o.checked});let r=c("label",{class:"cw-tick"},o,this.view.session.word("sample")),i=l=>{s.pairs=l,g(r,l<e)},a=Math.min(
s.pairs,n);return g(r,a<e),[this.select("pairs",Re(n),a,i),r]}select(e,n,s,o){let r=this.view.session.word(e),i=n.map(([l,d])=>new Option(d,d,!1,l===s)),a=c("se\
lect",{"aria-label":r},...i);return a.addEventListener("change",()=>o(n[a.selectedIndex]?.[0])),c("label",{},c("small",{},r),a)}};function Re(t){return Array.from(
{length:t-1},(e,n)=>[n+2,`${n+2}`])}function zt(t,e,n,s,o){let r=t.command("end",T),i=t.command("hint",{icon:"bulb",class:Y}),a=async()=>{await t.session.send({kind:"start"}),t.session.snapshot.starters.
length===0&&t.root.querySelector(".cw-seat input")?.focus()},l=t.button("play",a,{icon:"play",class:"cw-button cw-primary"}),d=t.button("word_list",()=>new he(t,
e,a),T),u=t.button("list_pictures",()=>t.session.send({kind:"use_pictures"}),T),m=ft(t,e,o,w=>Dt(t,w)),p=c("b",{class:"cw-number","data-turns":!0}),h=c("b",{class:"\
cw-number",role:"timer"});s.showIn(h,t),t.watch(w=>{V(r,w.running),g(u,w.ownDeck),g(i,w.running),g(l,!w.running),b(p,String(w.turns))});let f=[t.button("start",
a,T),...Bn(t),d,u,r];return c("div",{class:"cw-toolbar"},Ke(t,"game",f,[...Gn(t),...je(t)],[m,...n.menuItems()]),l,i,t.button("how_to_play",()=>pt(t,e),{icon:"q\
uestion",class:Y}),c("span",{class:"cw-counts"},c("span",{},t.label("turns")," ",p),c("span",{},t.label("time")," ",h)))}function Bn(t){let{session:e}=t,n=X(t,"\
pairs",{list:({mostPairs:i})=>Re(i),current:i=>i.pairs,choose:i=>e.send({kind:"set_pairs",value:i})}),s=X(t,"first",{list:({starters:i})=>i.map((a,l)=>[l,e.text(
a)]),current:i=>i.first,choose:i=>e.send({kind:"set_first",value:i})}),o=c("input",{type:"checkbox"});o.addEventListener("change",()=>e.send({kind:"set_sample",
value:o.checked}));let r=c("label",{class:"cw-item cw-field"},t.label("sample"),o);return t.watch(i=>{g(s,i.starters.length>1),g(r,i.canSample),e.pending.length===
0&&(o.checked=i.sample)}),[n,r,s]}function Gn(t){let e=(n,s)=>o=>t.session.word(o?n:s,{count:Number(o)});return[z(t,"turn_back_after",e("after_seconds","by_tapp\
ing")),z(t,"card_size",e("pixels","automatic"))]}var Rr=Et({name:"pexeso",preferences:{turn_back_after:null,card_size:null},share:t=>[new ae(t,It),ht(t,"pexeso")],greeting:([t])=>t.greeting(),draw(t,[e,n]){let{
session:s}=t,o=new le(t,()=>s.text(s.snapshot.help)),r=s.snapshot.panels.map((m,p)=>At(t,p)),i=new ue(t,r),a=new oe(t),l=new ce(t,e,a,o),d=c("div",{class:"cw-mi\
ddle"},i.element),u=c("div",{class:"cw-corners"},...r,d);d.append(Xn(t,u)),Un(t,i),t.onKey(m=>{let p=m.key.toLowerCase()==="h"&&!U(m)&&!a.isOpen;return p&&s.send(
{kind:"hint"}),p}),t.body.append(zt(t,a,l,e.clock,n),u,c("div",{class:"cw-foot"},o.element,qn(t),...l.offers()),xt(t,l.notice(),Jn(t),Yn(t)))}});function Un(t,e){
let{revision:n,game:s}=t.session.snapshot;t.watch(o=>{y(t.root,{"data-running":o.running}),o.revision!==n&&o.narration&&t.announce(t.session.text(o.narration)),
o.game!==s&&t.root.matches(":focus-within")&&queueMicrotask(()=>{e.focus();for(let r of[t.root,e.element])r.scrollIntoView({block:"nearest"})}),{revision:n,game:s}=
o})}function qn(t){let e=t.command("undo_end",{icon:"undo"});return t.watch(n=>g(e,n.endedEarly)),e}function Jn(t){let{session:e}=t,n=t.name(c("ul",{class:"cw-s\
crolls",tabindex:0}),"notes"),s=t.button("dismiss",()=>e.send({kind:"dismiss_notes"})),o=c("div",{class:"cw-notice cw-warning cw-deck-notes"},n,s),r=E();return t.
watch(i=>{let a=i.notes.map(l=>e.text(l));r(a)&&M(n,...a.map(l=>c("li",{},l))),g(o,a.length>0)}),o}function Yn(t){let e=new me(t.session),n=c("div",{class:"cw-n\
otice cw-warning"},t.label("deck_not_stored"));return t.watch(()=>{e.keep(),g(n,e.failed)}),n}function Xn(t,e){let{session:n}=t,s=c("span"),o=t.button("play_aga\
in",()=>n.send({kind:"start"}),{class:"cw-button cw-primary"}),r=c("div",{class:"cw-banner"},s,o),i=n.snapshot.over;return t.watch(a=>{let l=a.over&&a.cards.every(
d=>d&&d.taker!==null);g(r,l),b(s,l?n.text(a.help):""),l&&!i&&Ie(e,Oe),i=l}),r}export{Rr as default};
